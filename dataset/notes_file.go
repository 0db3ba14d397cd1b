package dataset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"supportdeck/dataset/internal/cell"
	"supportdeck/dataset/internal/names"
)

// NotesFile is the name of the optional file that holds a set's [Notes]. It is a table
// with a note on each row, whose first cell says what kind of note that is.
const NotesFile = "supportNotes.csv"

const notesVersion = 1

// The limits of a set's notes.
const (
	MaxPresets    = 16
	MaxNoteLength = 300 // of one cell, in characters
	maxNoteRows   = 5_000
)

// A noteKind is one kind of row.
type noteKind struct {
	// form is the kind's name, and then what its other cells hold.
	form []string
	read func(*Set, record) error
}

func noteKinds() []noteKind {
	return []noteKind{
		{[]string{"version", "NUMBER"}, readVersion},
		{[]string{"source", "TEXT", "LINK"}, readSource},
		{[]string{"effect", "SKILL", "LEVEL", "TEXT"}, readEffect},
		{[]string{"opposed", "SKILL", "SKILL"}, readPair},
		{[]string{"side", "NAME", "SKILL"}, readSide},
		{[]string{"preset", "NAME", "SKILL", "WEIGHT"}, readWant},
	}
}

func kindOfNote(row record) (noteKind, error) {
	return findNamed("kind of note", row.cell(0), noteKinds(), func(kind noteKind) string { return kind.form[0] })
}

// NoteRows returns the rows of the set's [NotesFile]. The first ones are comments
// that show the form of each kind.
func (s *Set) NoteRows() [][]string {
	rows := [][]string{{"version", strconv.Itoa(notesVersion)}}
	add := func(cells ...string) { rows = append(rows, cells) }
	for _, kind := range noteKinds()[1:] {
		add(slices.Concat([]string{"# " + kind.form[0]}, kind.form[1:])...)
	}
	if s.Notes.Source != "" {
		add("source", s.Notes.Source, s.Notes.Link)
	}
	for _, skill := range s.Skills {
		rows = append(rows, effectRows(skill.Nickname, s.Notes.Effects[skill.Nickname])...)
	}
	for _, pair := range s.Notes.Opposed {
		add("opposed", pair[0], pair[1])
	}
	for _, side := range s.Notes.Sides {
		add("side", side.Name, side.Skill)
	}
	for _, preset := range s.Notes.Presets {
		for _, want := range preset.Wants {
			add("preset", preset.Name, want.Skill, strconv.Itoa(want.Weight))
		}
	}
	return rows
}

func effectRows(skill string, texts []string) (rows [][]string) {
	if allAlike(texts) {
		return [][]string{{"effect", skill, "", texts[0]}}
	}
	for i, text := range texts {
		if text != "" {
			rows = append(rows, []string{"effect", skill, strconv.Itoa(i + 1), text})
		}
	}
	return rows
}

func (p *parser) parseNotes() {
	if _, present := p.files[NotesFile]; !present {
		p.set.Notes = defaultNotes(p.set.Skills)
		return
	}
	isNote := func(row csvRow) bool {
		_, err := kindOfNote(row.record)
		return err == nil && len(row.cells) > 1 && !row.isComment
	}
	rows := p.table(NotesFile, maxNoteRows, isNote)
	// Whatever is no note and stands above the version is a title.
	if first := slices.IndexFunc(rows, isNote); first > 0 && NameKey(rows[first].cell(0)) == "version" {
		rows = rows[first:]
	}
	for _, row := range rows {
		if row.isComment {
			continue
		}
		err := readNote(&p.set, row.record)
		if err != nil {
			p.fault(row.at, "%v", err)
		}
		// What follows may be sound in that version, so its faults would mislead.
		if errors.Is(err, errNewerNotes) || p.gaveUp() {
			return
		}
	}
}

func readNote(set *Set, row record) error {
	kind, err := kindOfNote(row)
	tooLong := func(cell string) bool { return utf8.RuneCountInString(cell) > MaxNoteLength }
	switch {
	case strings.ContainsFunc(strings.Join(row.cells, ""), unicode.IsControl):
		return errors.New(notText)
	case err != nil:
		return err
	case len(row.cells) > len(kind.form):
		return fmt.Errorf("the row has more cells than %s; put quotes around a text that holds commas", strings.Join(kind.form, ","))
	case slices.ContainsFunc(row.cells, tooLong):
		return fmt.Errorf("a cell passes the limit of %d characters", MaxNoteLength)
	}
	return kind.read(set, row)
}

var errNewerNotes = errors.New("a newer version of the program wrote these notes")

func readVersion(_ *Set, row record) error {
	version, isNumber := cell.Number(row.cell(1))
	switch {
	case !isNumber || version < 1:
		return fmt.Errorf("the version is %s, but must be %d", names.Quote(row.cell(1)), notesVersion)
	case version > notesVersion:
		return fmt.Errorf("%w: their version is %d, and this one reads %d", errNewerNotes, version, notesVersion)
	}
	return nil
}

func readSource(set *Set, row record) error {
	text, link := row.cell(1), row.cell(2)
	switch {
	case set.Notes.Source != "":
		return errors.New("the notes already have a source")
	case text == "":
		return errors.New("the source has no text")
	// A page shows the link, so it must not run a script.
	case link != "" && !strings.HasPrefix(link, "https://") && !strings.HasPrefix(link, "http://"):
		return fmt.Errorf("the link %s must start with https:// or http://; put quotes around a text that holds commas", names.Quote(link))
	}
	set.Notes.Source, set.Notes.Link = text, link
	return nil
}

func readEffect(set *Set, row record) error {
	skill, err := set.FindSkill(row.cell(1))
	if err != nil {
		return err
	}
	if set.Notes.Effects == nil {
		set.Notes.Effects = map[string][]string{}
	}
	if set.Notes.Effects[skill.Nickname] == nil {
		set.Notes.Effects[skill.Nickname] = make([]string, skill.MaxLevel)
	}
	texts := set.Notes.Effects[skill.Nickname]
	if row.cell(2) != "" {
		level, err := numberIn("level", row.cell(2), 1, skill.MaxLevel)
		if err != nil {
			return fmt.Errorf("%w, or empty for every level", err)
		}
		texts = texts[level-1 : level]
	}
	switch {
	case row.cell(3) == "":
		return errors.New("the effect has no text")
	case strings.Join(texts, "") != "":
		return fmt.Errorf("%s already has an effect at that level", skill.Nickname)
	}
	copy(texts, slices.Repeat([]string{row.cell(3)}, len(texts)))
	return nil
}

func readPair(set *Set, row record) error {
	first, firstErr := set.FindSkill(row.cell(1))
	second, secondErr := set.FindSkill(row.cell(2))
	if err := cmp.Or(firstErr, secondErr); err != nil {
		return err
	}
	pair, reversed := Pair{first.Nickname, second.Nickname}, Pair{second.Nickname, first.Nickname}
	switch {
	case pair == reversed:
		return fmt.Errorf("%s cannot be opposed to itself", first.Nickname)
	case slices.Contains(set.Notes.Opposed, pair) || slices.Contains(set.Notes.Opposed, reversed):
		return fmt.Errorf("%s are already opposed", pair)
	}
	set.Notes.Opposed = append(set.Notes.Opposed, pair)
	return nil
}

func readSide(set *Set, row record) error {
	name := row.cell(1)
	skill, err := set.FindSkill(row.cell(2))
	clashes := func(side Side) bool { return NameKey(side.Name) == NameKey(name) || side.Skill == skill.Nickname }
	switch {
	case name == "" || NameKey(name) == NoSide:
		return fmt.Errorf("a side needs a name other than %q", NoSide)
	case err != nil:
		return err
	case slices.ContainsFunc(set.Notes.Sides, clashes):
		return errors.New("another side already has that name or that skill")
	}
	set.Notes.Sides = append(set.Notes.Sides, Side{name, skill.Nickname})
	return nil
}

// readWant adds a skill to a preset, which its first row starts.
func readWant(set *Set, row record) error {
	name := row.cell(1)
	skill, err := set.FindSkill(row.cell(2))
	weight, weightErr := numberIn("weight", cmp.Or(row.cell(3), "1"), 1, MaxWeight)
	at := slices.IndexFunc(set.Notes.Presets, func(preset Preset) bool { return NameKey(preset.Name) == NameKey(name) })
	switch {
	case name == "" || NameKey(name) == EqualPreset:
		return fmt.Errorf("a preset needs a name other than %q, which every set has", EqualPreset)
	case err != nil || weightErr != nil:
		return cmp.Or(err, weightErr)
	case at < 0 && len(set.Notes.Presets) == MaxPresets:
		return fmt.Errorf("the notes pass the limit of %d presets", MaxPresets)
	case at < 0:
		at = len(set.Notes.Presets)
		set.Notes.Presets = append(set.Notes.Presets, Preset{Name: name})
	}
	preset := &set.Notes.Presets[at]
	if slices.ContainsFunc(preset.Wants, func(want Want) bool { return want.Skill == skill.Nickname }) {
		return fmt.Errorf("the preset %s already gives %s a weight", names.Quote(name), skill.Nickname)
	}
	preset.Wants = append(preset.Wants, Want{skill.Nickname, weight})
	return nil
}
