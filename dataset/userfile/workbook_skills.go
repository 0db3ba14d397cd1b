package userfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"supportdeck/dataset"
	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// readSkills reads one block of rows for each skill. Its first row has the
// skill's name and highest level, and its second has the nickname.
func (r *workbookReader) readSkills(rows []sheetRow) {
	for len(rows) > 0 {
		end := 1
		for end < len(rows) && rows[end].cell("MAX Level") == "" {
			end++
		}
		r.readSkill(rows[:end])
		rows = rows[end:]
	}
}

func (r *workbookReader) readSkill(block []sheetRow) {
	top := block[0]
	levels, ok := top.whole("MAX Level")
	if !ok || levels < 1 || levels > dataset.MaxLevels || top.cell("Support Skill") == "" {
		r.refuse(top, fmt.Errorf("a skill's first row needs its name, and a MAX Level from 1 to the limit of %d", dataset.MaxLevels))
		return
	}
	var carriers []sheetRow
	listed := 0
	for i, row := range block {
		if i > 1 && row.cell("Support Skill") != "" {
			r.refuse(row, errors.New("this looks like a new skill, but has no MAX Level"))
		}
		if row.cell("Support Card") == "" {
			continue
		}
		listed++
		rarity, _ := row.whole("Rarity")
		if _, err := r.known.Card(dataset.CardID{Name: row.cell("Support Card"), Rarity: rarity}); err != nil {
			r.warnings = append(r.warnings, row.fault("this carrier is left out: %v", err))
		} else {
			carriers = append(carriers, row)
		}
		if listed > dataset.MaxCarriers || !names.Affordable(len(r.warnings), len(r.known.Cards)) {
			r.refuse(row, fmt.Errorf("there are too many carriers; the limit is %d for a skill, and each must name a card", dataset.MaxCarriers))
			return
		}
	}
	if stated := cell.WithoutZeroFraction(top.cell("Number of Cards")); stated != "" && stated != strconv.Itoa(listed) {
		r.warnings = append(r.warnings, top.fault("Number of Cards is %s, but the skill has %s, and the rows count", stated, names.Count(listed, "carrier row")))
	}
	r.write("supportSkills.txt", top, top.cell("Support Skill"))
	r.write("supportSkills.txt", top, r.nickname(block))
	r.write("supportSkillLevels.txt", top, fmt.Sprint(levels, len(carriers)))
	for _, row := range carriers {
		// Numbers past the skill's last level are left over from earlier editions.
		r.write("supportSkillLevels.txt", row, numberLine(append(row.first(levels, "Value Requirements per Level"), row.cell("Rarity"))...))
		fields := []string{row.cell("Support Card")}
		for _, need := range row.first(dataset.MaxNeeds, "Affiliation Requirements") {
			fields = append(fields, cmp.Or(need, "None"))
		}
		r.write("supportCards.txt", row, strings.Join(fields, ","))
	}
}

// nickname falls back on the derived sheet, and then on the full name.
func (r *workbookReader) nickname(block []sheetRow) string {
	if len(block) > 1 && block[1].cell("Support Skill") != "" {
		return block[1].cell("Support Skill")
	}
	name := block[0].cell("Support Skill")
	// That sheet is optional, and without it there are no rows.
	rows, _ := r.rows(outputSheet)
	for pair := range slices.Chunk(rows, 2) {
		if len(pair) == 2 && names.Equal(pair[0].cell("supportSkills.txt"), name) {
			return cmp.Or(pair[1].cell("supportSkills.txt"), name)
		}
	}
	return name
}
