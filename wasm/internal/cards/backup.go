package cards

import (
	"encoding/json"
	"errors"
	"fmt"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/web/storage"
)

const (
	backupFormat  = "supportdeck.backup"
	backupVersion = 1
)

// A Backup is all that a player keeps. Its JSON is the backup file.
type Backup struct {
	Collection []dataset.Holding
	Decks      []Deck
	// Settings include the goal.
	Settings []solver.Setting

	sets []setRow
}

// A storedBackup holds each table as the browser stores it, so each has its own version.
type storedBackup struct {
	Format     string          `json:"format"`
	Version    int             `json:"version"`
	Collection json.RawMessage `json:"collection"`
	Decks      json.RawMessage `json:"decks"`
	Sets       json.RawMessage `json:"sets"`
	Settings   json.RawMessage `json:"settings"`
}

// MarshalJSON implements [json.Marshaler].
func (b Backup) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedBackup{
		Format: backupFormat, Version: backupVersion,
		Collection: []byte(CollectionFormat.Encode(b.Collection)),
		Decks:      []byte(decksFormat.Encode(b.Decks)),
		Sets:       []byte(setsFormat.Encode(b.sets)),
		Settings:   []byte(settingsFormat.Encode(b.Settings)),
	})
}

// UnmarshalJSON implements [json.Unmarshaler]. It checks every row.
func (b *Backup) UnmarshalJSON(text []byte) error {
	var stored storedBackup
	err := json.Unmarshal(text, &stored)
	switch {
	case stored.Format != backupFormat:
		return errors.New("it is not one of this site's backups")
	case stored.Version > backupVersion:
		return storage.ErrNewer
	case err != nil || stored.Version < 1:
		return errors.New("its version is missing")
	}
	return errors.Join(
		decodePart(CollectionFormat, stored.Collection, &b.Collection),
		decodePart(decksFormat, stored.Decks, &b.Decks),
		decodePart(setsFormat, stored.Sets, &b.sets),
		decodePart(settingsFormat, stored.Settings, &b.Settings))
}

func decodePart[Row comparable](format storage.Format[Row], text []byte, rows *[]Row) (err error) {
	if text == nil {
		return fmt.Errorf("it lacks its %s", format.Noun)
	}
	*rows, err = format.Decode(string(text))
	if err != nil {
		return fmt.Errorf("its %s cannot be read: %w", format.Noun, err)
	}
	return nil
}

// ParseBackup reads a backup file, and checks its card sets too.
func ParseBackup(text string) (Backup, error) {
	var backup Backup
	err := json.Unmarshal([]byte(text), &backup)
	if syntax, broken := errors.AsType[*json.SyntaxError](err); broken {
		return Backup{}, fmt.Errorf("it is damaged, or no backup: it cannot be read past byte %d", syntax.Offset)
	}
	if err != nil {
		return Backup{}, err
	}
	for _, entry := range ownEntries(backup.sets) {
		if _, err := entry.ref().Load(); err != nil {
			return Backup{}, fmt.Errorf("its card set %q cannot be read: %w", entry.Title, err)
		}
	}
	return backup, nil
}

// OwnSets returns how many card sets the player has imported or edited.
func (b Backup) OwnSets() int { return len(ownEntries(b.sets)) }

// Tables are where the browser keeps what a [Backup] holds.
type Tables struct {
	Sets       *Sets
	Collection *Collection
	Decks      Decks
	Settings   Settings
	// Removed is no part of a backup.
	Removed Removed
}

// Backup returns the rows as they are now.
func (t Tables) Backup() Backup {
	return Backup{Collection: t.Collection.Rows, Decks: t.Decks.Rows, Settings: t.Settings.Rows, sets: t.Sets.Rows}
}

// Restore replaces the rows of every table, or with an error of none.
func (t Tables) Restore(backup Backup) ([]storage.Change, error) {
	changes := []storage.Change{
		t.Sets.ReplaceAll(backup.sets),
		t.Collection.ReplaceAll(backup.Collection),
		t.Decks.ReplaceAll(backup.Decks),
		t.Settings.ReplaceAll(backup.Settings),
	}
	if err := storage.Together(changes...); err != nil {
		return nil, err
	}
	return changes, nil
}
