package dataset

import (
	"fmt"
	"slices"

	"supportdeck/dataset/internal/names"
)

// A ladder is one carrier's line in the levels file.
type ladder struct {
	at         line
	skill      int
	thresholds []int
	rarity     int
}

func (p *parser) parseSkills() {
	earlier := len(p.faults)
	p.parseSkillNames()
	if len(p.faults) > earlier || p.gaveUp() {
		return
	}
	if ladders := p.parseLevels(); len(p.faults) == earlier && p.cardsByID != nil && p.affiliationsByName != nil {
		p.parseCarriers(ladders)
	}
}

func (p *parser) parseSkillNames() {
	lines := p.lines(skillNamesFile, layout{maxLines: 2 * MaxSkills, limit: grouped(MaxSkills) + " skills", mayBeEmpty: p.isEmpty(levelsFile)})
	if len(lines)%2 != 0 {
		p.fault(lines[len(lines)-1], "the file has %s, but each skill needs two: its name, then its nickname", names.Count(len(lines), "line"))
		return
	}
	owners := map[string]int{}
	for i, at := range lines {
		if owner, taken := owners[names.Key(at.text)]; taken && owner/2 != i/2 {
			p.fault(at, "%s already names the skill on line %d", names.Quote(at.text), lines[owner].number)
		}
		owners[names.Key(at.text)] = i
	}
	for pair := range slices.Chunk(lines, 2) {
		p.set.Skills = append(p.set.Skills, Skill{Name: pair[0].text, Nickname: pair[1].text})
	}
}

// parseLevels stops at the first fault. The file is read by count, so nothing
// after a fault can be placed.
func (p *parser) parseLevels() []ladder {
	lines := p.lines(levelsFile, layout{maxLines: MaxSkills * (1 + MaxCarriers), limit: carriersLimit(), mayBeEmpty: len(p.set.Skills) == 0})
	if len(lines) == 0 {
		return nil
	}
	end := line{file: levelsFile, number: lines[len(lines)-1].number + 1}
	var ladders []ladder
	for i := range p.set.Skills {
		skill := &p.set.Skills[i]
		if len(lines) == 0 {
			p.fault(end, "the file ends before the levels of %s", names.Quote(skill.Name))
			return nil
		}
		heading := p.numbers(lines[0], "the levels and carriers of "+names.Quote(skill.Name),
			field{"number of levels", 1, MaxLevels}, field{"number of carriers", 0, MaxCarriers})
		if heading == nil {
			return nil
		}
		skill.MaxLevel, lines = int(heading[0]), lines[1:]
		for carrier := range heading[1] {
			if len(lines) == 0 {
				p.fault(end, "the file ends before carrier %d of %s, which has %d", carrier+1, names.Quote(skill.Name), heading[1])
				return nil
			}
			ladder, sound := p.parseLadder(lines[0], i)
			if !sound {
				return nil
			}
			ladders, lines = append(ladders, ladder), lines[1:]
		}
	}
	if len(lines) > 0 {
		p.fault(lines[0], "the line is left over after the %s in %s", names.Count(len(p.set.Skills), "skill"), skillNamesFile)
	}
	return ladders
}

func (p *parser) parseLadder(at line, skill int) (parsed ladder, sound bool) {
	levels := p.set.Skills[skill].MaxLevel
	fields := append(slices.Repeat([]field{{"threshold", 0, MaxNumber}}, levels), rarityField)
	numbers := p.numbers(at, "a threshold for each level of "+names.Quote(p.set.Skills[skill].Name)+", then the carrier's rarity", fields...)
	if numbers == nil {
		return ladder{}, false
	}
	parsed = ladder{at: at, skill: skill, rarity: int(numbers[levels])}
	for _, threshold := range numbers[:levels] {
		parsed.thresholds = append(parsed.thresholds, int(threshold))
	}
	if !slices.IsSorted(parsed.thresholds) {
		p.fault(at, "the thresholds %v fall from one level to the next", parsed.thresholds)
		return ladder{}, false
	}
	return parsed, true
}

func carriersLimit() string {
	return fmt.Sprintf("%d skills of %d carriers", MaxSkills, MaxCarriers)
}
