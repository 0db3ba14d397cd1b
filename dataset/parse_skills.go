package dataset

import (
	"fmt"
	"slices"
	"strings"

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
	if p.parseSkillNames(); len(p.faults) > 0 {
		return
	}
	if ladders := p.parseLevels(); len(p.faults) == 0 {
		p.parseCarriers(ladders)
	}
}

func (p *parser) parseSkillNames() {
	lines := p.lines(skillNamesFile, layout{maxLines: 2 * MaxSkills, limit: grouped(MaxSkills) + " skills"})
	if len(lines)%2 != 0 {
		p.fault(lines[len(lines)-1], "the file has %d lines, but each skill needs two: its name, then its nickname", len(lines))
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
	lines := p.lines(levelsFile, layout{maxLines: MaxSkills * (1 + MaxCarriers), limit: carriersLimit()})
	if lines == nil {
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
				p.fault(end, "the file ends after %d of the %d carriers of %s", carrier, heading[1], names.Quote(skill.Name))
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
		p.fault(lines[0], "the line is left over after the %d skills in %s", len(p.set.Skills), skillNamesFile)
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

func (p *parser) parseCarriers(ladders []ladder) {
	lines := p.lines(carriersFile, layout{maxLines: MaxSkills * MaxCarriers, limit: carriersLimit()})
	switch {
	case lines == nil:
		return
	case len(lines) < len(ladders):
		p.fault(line{file: carriersFile, number: lines[len(lines)-1].number + 1},
			"the file ends after %d carriers, but %s has %d", len(lines), levelsFile, len(ladders))
		return
	case len(lines) > len(ladders):
		p.fault(lines[len(ladders)], "the file has %d carriers, but %s has only %d", len(lines), levelsFile, len(ladders))
		return
	}
	for i, ladder := range ladders {
		if p.gaveUp() {
			return
		}
		carrier, sound := p.parseCarrier(lines[i], ladder)
		if !sound {
			continue
		}
		skill := &p.set.Skills[ladder.skill]
		if slices.ContainsFunc(skill.Carriers, func(other Carrier) bool { return other.Card == carrier.Card }) {
			p.fault(lines[i], "%s already carries %s", names.Quote(carrier.String()), names.Quote(skill.Name))
		}
		skill.Carriers = append(skill.Carriers, carrier)
	}
}

func (p *parser) parseCarrier(at line, ladder ladder) (carrier Carrier, sound bool) {
	// The needs are counted from the right, because a name may hold commas.
	fields := strings.Split(at.text, ",")
	nameFields := len(fields) - MaxNeeds
	if nameFields < 1 {
		p.fault(at, "expected name,need,need,need with %s for an unused need, found %s", unusedNeed, names.Quote(at.text))
		return Carrier{}, false
	}
	id := CardID{Name: names.Tidy(strings.Join(fields[:nameFields], ",")), Rarity: ladder.rarity}
	position, known := p.cardsByID[foldedID(id)]
	if !known {
		p.fault(at, "no card is called %s (the rarity is on line %d of %s)%s",
			names.Quote(id.String()), ladder.at.number, levelsFile, suggestCards(id.Name, p.set.Cards))
		return Carrier{}, false
	}
	needs := p.parseNeeds(at, fields[nameFields:])
	return Carrier{Card: p.set.Cards[position], Needs: needs, Thresholds: ladder.thresholds}, needs != nil
}

// parseNeeds returns nil after a fault.
func (p *parser) parseNeeds(at line, fields []string) []Affiliation {
	var needs []Affiliation
	for _, name := range fields {
		need, known := p.affiliationsByName[names.Key(name)]
		switch {
		case names.Equal(name, unusedNeed):
		case !known:
			p.fault(at, "%s is not in %s%s", names.Quote(names.Tidy(name)), affiliationsFile,
				names.Suggest(name, append([]string{unusedNeed}, p.set.Affiliations...)))
			return nil
		case slices.Contains(needs, need):
			p.fault(at, "%s is needed twice", names.Quote(names.Tidy(name)))
			return nil
		default:
			needs = append(needs, need)
		}
	}
	if needs == nil {
		p.fault(at, "a carrier needs at least one affiliation")
	}
	return needs
}

func carriersLimit() string {
	return fmt.Sprintf("%d skills of %d carriers", MaxSkills, MaxCarriers)
}
