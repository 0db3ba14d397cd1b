package handicap

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
)

// draftSuffix is the same in every run, so a rerun clears what a killed one left.
const draftSuffix = ".pqboost-part"

// A disk changes a game's folder. Tests make each of its calls fail.
type disk interface {
	mkdir(path string) error
	// create gives a mode of 0 the usual permissions.
	create(path string, content []byte, mode fs.FileMode) error
	rename(from, to string) error
	remove(path string) error
}

// A transaction writes the backup and all drafts before it touches a file of the
// game. From then on, going forward or back takes only renames and removals,
// which a full disk allows.
type transaction struct {
	update
	disk disk
	// made lists what to remove on failure, and done the changes to undo.
	made []string
	done []change
}

func commit(d disk, u update) error {
	t := &transaction{update: u, disk: d}
	err := t.backUp()
	if err == nil {
		err = t.publish()
	}
	if err == nil {
		return nil
	}
	if undoErr := t.undo(); undoErr != nil {
		return fmt.Errorf("%w; undoing the run failed too (%w), so run it again or copy the files of %s back", err, undoErr, u.backup)
	}
	for _, path := range slices.Backward(t.made) {
		// Some are gone already, and one that stays does no harm.
		_ = d.remove(path)
	}
	return fmt.Errorf("%w; the game's files are as they were", err)
}

func (t *transaction) mkdir(path string) error {
	err := t.disk.mkdir(path)
	if err == nil {
		t.made = append(t.made, path)
	}
	return err
}

func (t *transaction) draft(path string, content []byte, mode fs.FileMode) error {
	t.made = append(t.made, path+draftSuffix)
	return t.disk.create(path+draftSuffix, content, mode)
}

func (t *transaction) backUp() error {
	if err := t.mkdir(path.Dir(t.backup)); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	if err := t.mkdir(t.backup); err != nil {
		return err
	}
	for _, original := range t.originals {
		copied := path.Join(t.backup, original.name)
		if err := t.draft(copied, original.content, original.mode); err != nil {
			return err
		}
		if err := t.disk.rename(copied+draftSuffix, copied); err != nil {
			return err
		}
		t.made = append(t.made, copied)
	}
	return nil
}

func (t *transaction) publish() (err error) {
	for _, c := range t.changes {
		if c.delete {
			continue
		}
		if err := t.draft(c.old.name, c.content, c.old.mode); err != nil {
			return err
		}
	}
	for _, c := range t.changes {
		if c.delete {
			err = t.disk.remove(c.old.name)
		} else {
			err = t.disk.rename(c.old.name+draftSuffix, c.old.name)
		}
		if err != nil {
			return err
		}
		t.done = append(t.done, c)
	}
	return nil
}

// undo goes backward and stops at a failure, so that it only ever leaves a state
// that the run passed through.
func (t *transaction) undo() (err error) {
	for _, c := range slices.Backward(t.done) {
		if c.old.exists {
			err = t.disk.rename(path.Join(t.backup, c.old.name), c.old.name)
		} else {
			err = t.disk.remove(c.old.name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
