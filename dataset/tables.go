package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// These two tables hold a set in a form that people can type.
const (
	CardsTable    = "cards.csv"
	CarriersTable = "carriers.csv"
)

// ProperFileName returns the name of one of a set's files in either form, given in
// any letter case. For any other it returns "".
func ProperFileName(name string) string {
	for _, proper := range append(FileNames(), NotesFile, CardsTable, CarriersTable) {
		if strings.EqualFold(name, proper) {
			return proper
		}
	}
	return ""
}

var (
	cardColumns = []tableColumn{
		{heading: "name", aliases: []string{"card", "cardname"}},
		{heading: "rarity", aliases: []string{"stars"}},
		{heading: "cost"},
		{heading: "affiliations", aliases: []string{"affiliation"}},
		{heading: "awakens", aliases: []string{"canawaken"}, optional: true},
	}
	carrierColumns = []tableColumn{
		{heading: "skill"},
		{heading: "nickname", optional: true},
		{heading: "card", aliases: []string{"carrier"}},
		{heading: "rarity", aliases: []string{"stars"}, optional: true},
		{heading: "needs"},
		{heading: "thresholds"},
	}
)

// ParseTables is [Parse] for a set's [CardsTable], [CarriersTable] and any notes. The
// warnings name what was left out, or is likely a slip.
func ParseTables(files Files) (set *Set, warnings Faults, err error) {
	p := tableParser{parser: parser{files: files}, listed: map[CardID]Card{}}
	p.eachRow(CardsTable, cardColumns, MaxCards, p.readCard)
	if len(p.faults) == 0 {
		p.index = p.set.index()
		p.eachRow(CarriersTable, carrierColumns, MaxSkills*MaxCarriers, p.readCarrier)
	}
	if len(p.faults) == 0 {
		p.parseNotes()
	}
	if len(p.faults) > 0 {
		return nil, p.warnings.faults, p.faults
	}
	return &p.set, p.warnings.faults, nil
}

type tableParser struct {
	parser
	warnings faultLog
	// listed has the cards so far, by foldedID.
	listed map[CardID]Card
	// skill is the index of that of the row before.
	skill int
}

func (p *tableParser) readCard(row tableRow) error {
	rarity, rarityErr := rarityIn(row.cells["rarity"])
	cost, costErr := numberIn("cost", row.cells["cost"], 0, MaxNumber)
	affiliations, affiliationsErr := p.affiliationsIn(row.cells["affiliations"])
	awakens, awakensErr := tickIn("awakens", row.cells["awakens"])
	if row.cells["name"] == "" {
		return errors.New("the card has no name")
	}
	if err := cmp.Or(rarityErr, costErr, affiliationsErr, awakensErr); err != nil {
		return err
	}
	card := Card{CardID{row.cells["name"], rarity}, cost, AffiliationsOf(affiliations...), awakens}
	if earlier, repeated := p.listed[foldedID(card.CardID)]; repeated {
		card.Name = earlier.Name
		if card != earlier {
			return fmt.Errorf("%s is listed before, with other values; a name and a rarity must identify one card", names.Quote(card.String()))
		}
	}
	p.listed[foldedID(card.CardID)] = card
	p.set.Cards = append(p.set.Cards, card)
	return nil
}

func (p *tableParser) readCarrier(row tableRow) error {
	thresholds, err := thresholdsIn(row.cells["thresholds"])
	if err != nil {
		return err
	}
	skill, err := p.skillOf(row, len(thresholds))
	if err != nil || row.cells["card"]+row.cells["needs"] == "" {
		return err
	}
	card, err := p.cardOf(row)
	if err != nil {
		return err
	}
	known := len(p.set.Affiliations)
	needs, err := p.affiliationsIn(row.cells["needs"])
	switch {
	case err != nil:
		return err
	case len(needs) < 1 || len(needs) > MaxNeeds:
		return fmt.Errorf("a carrier needs from 1 to %d affiliations, not %d", MaxNeeds, len(needs))
	case slices.ContainsFunc(skill.Carriers, func(other Carrier) bool { return other.Card == card }):
		return fmt.Errorf("%s already carries %s", names.Quote(card.String()), names.Quote(skill.Name))
	case len(skill.Carriers) == MaxCarriers:
		return fmt.Errorf("%s passes the limit of %d carriers", names.Quote(skill.Name), MaxCarriers)
	}
	for _, name := range p.set.Affiliations[known:] {
		p.warnings.fault(row.at, "no card has the affiliation %s%s", names.Quote(name), names.Suggest(name, p.set.Affiliations[:known]))
	}
	skill.Carriers = append(skill.Carriers, Carrier{card, needs, thresholds})
	return nil
}

// skillOf returns a row's skill, which its first row adds. A row that names none has that of the row before.
func (p *tableParser) skillOf(row tableRow, levels int) (*Skill, error) {
	name, nickname := row.cells["skill"], row.cells["nickname"]
	if name+nickname != "" {
		p.skill = slices.IndexFunc(p.set.Skills, func(skill Skill) bool { return skill.isCalled(cmp.Or(name, nickname)) })
	}
	switch {
	case name == "" && (p.skill < 0 || len(p.set.Skills) == 0):
		return nil, errors.New("the row names no skill")
	case p.skill >= 0:
	case slices.ContainsFunc(p.set.Skills, func(skill Skill) bool { return skill.isCalled(nickname) }):
		return nil, fmt.Errorf("%s already names another skill", names.Quote(nickname))
	case len(p.set.Skills) == MaxSkills:
		return nil, fmt.Errorf("the set passes the limit of %d skills", MaxSkills)
	default:
		p.skill = len(p.set.Skills)
		p.set.Skills = append(p.set.Skills, Skill{Name: name, Nickname: cmp.Or(nickname, name), MaxLevel: levels})
	}
	skill := &p.set.Skills[p.skill]
	switch {
	case nickname != "" && !names.Equal(nickname, skill.Nickname):
		return nil, fmt.Errorf("the first row of %s gives it the nickname %s", names.Quote(skill.Name), names.Quote(skill.Nickname))
	case levels != skill.MaxLevel:
		return nil, fmt.Errorf("the row has %s, but the first row of %s has %d, one for each level", names.Count(levels, "threshold"), names.Quote(skill.Name), skill.MaxLevel)
	}
	return skill, nil
}

func (s Skill) isCalled(name string) bool {
	return names.Equal(s.Name, name) || names.Equal(s.Nickname, name)
}

func (p *tableParser) cardOf(row tableRow) (Card, error) {
	id := parseCardID(row.cells["card"])
	if row.cells["rarity"] != "" {
		rarity, err := rarityIn(row.cells["rarity"])
		if err != nil {
			return Card{}, err
		}
		if p.index.has(row.cells["card"]) || id.Rarity != rarity {
			id = CardID{row.cells["card"], rarity}
		}
	}
	if found := p.index.named(id); len(found) == 1 {
		return p.set.Cards[found[0]], nil
	}
	if !names.Affordable(len(p.faults), len(p.set.Cards)) {
		return Card{}, fmt.Errorf("no one card is called %s", names.Quote(id.written()))
	}
	return p.set.Card(id)
}

// otherListSeparators part the names of a list that has no comma. They need no quotes in a CSV file.
const otherListSeparators = ";|"

// affiliationsIn reads a list of names, and adds to the set those that it lacks.
func (p *tableParser) affiliationsIn(text string) ([]Affiliation, error) {
	separators := otherListSeparators
	if strings.Contains(text, ",") {
		separators = ","
	}
	var found []Affiliation
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		name = names.Tidy(name)
		at := slices.IndexFunc(p.set.Affiliations, func(known string) bool { return names.Equal(known, name) })
		switch {
		case name == "" || names.Equal(name, unusedNeed) || slices.Contains(found, Affiliation(at)):
		case at >= 0:
			found = append(found, Affiliation(at))
		case len(p.set.Affiliations) == MaxAffiliations:
			return nil, fmt.Errorf("%s passes the limit of %d affiliations; put commas or semicolons between their names", names.Quote(name), MaxAffiliations)
		default:
			found = append(found, Affiliation(len(p.set.Affiliations)))
			p.set.Affiliations = append(p.set.Affiliations, name)
		}
	}
	return found, nil
}

func numberIn(what, text string, lowest, highest int) (int, error) {
	number, isNumber := cell.Number(text)
	if !isNumber || number < lowest || number > highest {
		return 0, fmt.Errorf("the %s is %s, but must be a whole number from %d to %s", what, names.Quote(text), lowest, grouped(uint64(highest)))
	}
	return number, nil
}

func rarityIn(text string) (int, error) {
	if rarity, marked := cell.Stars(text); marked {
		text = fmt.Sprint(rarity)
	}
	return numberIn("rarity", text, MinRarity, MaxRarity)
}

func tickIn(heading, text string) (bool, error) {
	ticked, isTick := cell.Tick(text)
	if number, isNumber := cell.Number(cmp.Or(text, "0")); isNumber && (number == 0 || number == 1) {
		return number == 1, nil
	}
	if !isTick {
		return false, fmt.Errorf("%s is %s, but must be yes or no; %s", heading, names.Quote(text), listHint)
	}
	return ticked, nil
}

func thresholdsIn(text string) ([]int, error) {
	var thresholds []int
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ,/"+otherListSeparators, r) }) {
		threshold, err := numberIn("threshold", word, 0, MaxNumber)
		if err != nil {
			return nil, err
		}
		thresholds = append(thresholds, threshold)
	}
	switch {
	case len(thresholds) < 1 || len(thresholds) > MaxLevels:
		return nil, fmt.Errorf("the row needs from 1 to %d thresholds, one for each level, and has %d", MaxLevels, len(thresholds))
	case !slices.IsSorted(thresholds):
		return nil, fmt.Errorf("the thresholds %v fall from one level to the next", thresholds)
	}
	return thresholds, nil
}
