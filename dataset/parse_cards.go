package dataset

import (
	"math"

	"supportdeck/dataset/internal/names"
)

// unusedNeed stands for no affiliation in the carriers' file.
const unusedNeed = "None"

func (p *parser) parseAffiliations() {
	layout := layout{maxLines: MaxAffiliations, limit: grouped(MaxAffiliations) + " affiliations", positional: true, mayBeEmpty: p.isEmpty(carriersFile)}
	lines := p.lines(affiliationsFile, layout)
	if lines != nil {
		p.affiliationsByName = map[string]Affiliation{}
	}
	for i, at := range lines {
		if earlier, repeated := p.affiliationsByName[names.Key(at.text)]; repeated {
			p.fault(at, "%s is already on line %d", names.Quote(at.text), earlier+1)
		}
		if names.Equal(at.text, unusedNeed) {
			p.fault(at, "an affiliation cannot be called %q, which marks an unused need in %s", unusedNeed, carriersFile)
		}
		p.affiliationsByName[names.Key(at.text)] = Affiliation(i)
		p.set.Affiliations = append(p.set.Affiliations, at.text)
	}
}

func (p *parser) parseCards() {
	layout := layout{maxLines: MaxCards, limit: grouped(MaxCards) + " cards", mayBeEmpty: p.isEmpty(cardNamesFile) && p.isEmpty(cardNumbersFile)}
	nameLines, numberLines := p.lines(cardNamesFile, layout), p.lines(cardNumbersFile, layout)
	if nameLines == nil || numberLines == nil || !p.checkAligned(nameLines, numberLines) {
		return
	}
	p.cardsByID, p.faultyCards = make(map[CardID]int, len(nameLines)), map[string]bool{}
	p.set.Cards = make([]Card, len(nameLines))
	for i, name := range nameLines {
		card, sound := p.parseCard(name.text, numberLines[i])
		if !sound {
			p.faultyCards[NameKey(name.text)] = true
			continue
		}
		if earlier, repeated := p.cardsByID[foldedID(card.CardID)]; repeated {
			card.Name = p.set.Cards[earlier].Name
			if card != p.set.Cards[earlier] {
				p.fault(numberLines[i], "%s is also on line %d, with other numbers; a name and a rarity must identify one card",
					names.Quote(card.String()), numberLines[earlier].number)
			}
		} else {
			p.cardsByID[foldedID(card.CardID)] = i
		}
		p.set.Cards[i] = card
	}
}

func (p *parser) checkAligned(shorter, longer []line) bool {
	if len(shorter) == len(longer) {
		return len(shorter) == 0 || p.checkBlanks(shorter, longer)
	}
	if len(shorter) > len(longer) {
		shorter, longer = longer, shorter
	}
	p.fault(line{file: shorter[0].file, number: shorter[len(shorter)-1].number + 1},
		"the file ends after %s, but %s has %d; each card needs the same line in both",
		names.Count(len(shorter), "line"), longer[0].file, len(longer))
	return false
}

// checkBlanks lets one file have blank lines, or both have the same. If each has
// its own, they may be two lost entries, with every card between them shifted.
func (p *parser) checkBlanks(nameLines, numberLines []line) bool {
	if last := len(nameLines) - 1; nameLines[last].number == last+1 || numberLines[last].number == last+1 {
		return true
	}
	for i, name := range nameLines {
		if numbers := numberLines[i]; numbers.number != name.number {
			p.fault(name, "blank lines put this card's numbers on line %d of %s; remove them from both files", numbers.number, numbers.file)
			return false
		}
	}
	return true
}

func (p *parser) parseCard(name string, at line) (card Card, sound bool) {
	numbers := p.numbers(at, "rarity, cost, number of affiliations, sum of their bits, can awaken",
		rarityField,
		field{"cost", 0, MaxNumber},
		field{"number of affiliations", 0, MaxAffiliations},
		field{"sum of bits", 0, math.MaxUint64},
		field{"can-awaken flag", 0, 1})
	if numbers == nil {
		return Card{}, false
	}
	card = Card{
		CardID:       CardID{Name: name, Rarity: int(numbers[0])},
		Cost:         int(numbers[1]),
		Affiliations: Affiliations(numbers[3]),
		CanAwaken:    numbers[4] == 1,
	}
	switch known := len(p.set.Affiliations); {
	case p.affiliationsByName != nil && card.Affiliations>>known != 0:
		p.fault(at, "the sum of bits %d names an affiliation past the %d in %s", card.Affiliations, known, affiliationsFile)
	case card.Affiliations.Len() != int(numbers[2]):
		p.fault(at, "the line says %s, but the sum of bits %d holds %d",
			names.Count(int(numbers[2]), "affiliation"), card.Affiliations, card.Affiliations.Len())
	default:
		return card, true
	}
	return Card{}, false
}

func foldedID(id CardID) CardID {
	return CardID{Name: names.Key(id.Name), Rarity: id.Rarity}
}
