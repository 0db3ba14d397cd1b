package dataset

import (
	"slices"
	"strings"

	"supportdeck/dataset/internal/names"
)

func (p *parser) parseCarriers(ladders []ladder) {
	lines := p.lines(carriersFile, layout{maxLines: MaxSkills * MaxCarriers, limit: carriersLimit(), mayBeEmpty: len(ladders) == 0})
	switch {
	case lines == nil:
		return
	case len(lines) < len(ladders):
		p.fault(line{file: carriersFile, number: lines[len(lines)-1].number + 1},
			"the file ends after %s, but %s has %d", names.Count(len(lines), "carrier"), levelsFile, len(ladders))
		return
	case len(lines) > len(ladders):
		p.fault(lines[len(ladders)], "the file has %s, but %s has only %d", names.Count(len(lines), "carrier"), levelsFile, len(ladders))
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
	fields := carrierFields(at.raw)
	nameFields := len(fields) - MaxNeeds
	if nameFields < 1 {
		p.fault(at, "expected name,need,need,need with %s for an unused need, found %s", unusedNeed, names.Quote(at.text))
		return Carrier{}, false
	}
	id := CardID{Name: names.Tidy(strings.Join(fields[:nameFields], ",")), Rarity: ladder.rarity}
	card, known := p.carrierCard(at, id, ladder)
	if !known {
		return Carrier{}, false
	}
	needs := p.parseNeeds(at, fields[nameFields:])
	return Carrier{Card: card, Needs: needs, Thresholds: ladder.thresholds}, needs != nil
}

func (p *parser) carrierCard(at line, id CardID, ladder ladder) (card Card, known bool) {
	if position, exact := p.cardsByID[foldedID(id)]; exact {
		return p.set.Cards[position], true
	}
	id.Name = unquoted(id.Name)
	if p.index.set == nil {
		p.index = p.set.index()
	}
	position, mismatch := p.index.match(Holding{CardID: id})
	switch {
	case position >= 0:
		return p.set.Cards[position], true
	case p.faultyCards[NameKey(id.Name)]:
		return Card{}, false
	case mismatch.Reason == UnknownName && names.Affordable(len(p.faults), len(p.set.Cards)):
		mismatch.Candidates = p.set.nearCards(id)
	}
	p.fault(at, "no card is called %s (the rarity is on line %d of %s)%s",
		names.Quote(id.String()), ladder.at.number, levelsFile, names.Offer(labels(mismatch.Candidates)))
	return Card{}, false
}

// carrierFields splits a line as the original does, or as a spreadsheet saved it.
func carrierFields(text string) (fields []string) {
	text = strings.TrimRight(text, ",; \t\n")
	for _, separator := range []string{",", ";", "\t"} {
		fields = strings.Split(text, separator)
		if len(fields) > MaxNeeds {
			break
		}
	}
	return fields
}

// unquoted takes off the quotes that a spreadsheet may put around a field.
func unquoted(field string) string {
	field = strings.TrimSpace(field)
	if len(field) > 1 && field[0] == '"' && field[len(field)-1] == '"' {
		return strings.ReplaceAll(field[1:len(field)-1], `""`, `"`)
	}
	return field
}

// parseNeeds returns nil after a fault.
func (p *parser) parseNeeds(at line, fields []string) []Affiliation {
	var needs []Affiliation
	for _, name := range fields {
		if _, asWritten := p.affiliationsByName[names.Key(name)]; !asWritten {
			name = unquoted(name)
		}
		found, err := p.set.FindAffiliations(name)
		switch {
		case names.Equal(name, unusedNeed):
		case names.Tidy(name) == "":
			p.fault(at, "a need is blank; write %s for an unused one", unusedNeed)
			return nil
		case err != nil:
			p.fault(at, "%s is not in %s%s", names.Quote(names.Tidy(name)), affiliationsFile,
				names.Suggest(name, append([]string{unusedNeed}, p.set.Affiliations...)))
			return nil
		case slices.Contains(needs, found[0]):
			p.fault(at, "%s is needed twice", names.Quote(names.Tidy(name)))
			return nil
		default:
			needs = append(needs, found[0])
		}
	}
	if needs == nil {
		p.fault(at, "a carrier needs at least one affiliation")
	}
	return needs
}
