package headless

import "errors"

// A Storage implements platform.Storage.
type Storage struct {
	Items         map[string]string
	Full, Blocked bool
	// Files are those of the file store, in the storage that tabs share.
	Files    map[string][]byte
	watchers []watcher
}

// NewStorage returns an empty storage.
func NewStorage() *Storage { return &Storage{Items: map[string]string{}, Files: map[string][]byte{}} }

// Load implements platform.Storage.
func (s *Storage) Load(key string) (string, error) {
	if s.Blocked {
		return "", errors.New("SecurityError")
	}
	return s.Items[key], nil
}

// Store implements platform.Storage.
func (s *Storage) Store(key, text string) error {
	switch {
	case s.Blocked || s.Full && len(text) > len(s.Items[key]):
		return errors.New("QuotaExceededError")
	case text == "":
		delete(s.Items, key)
	default:
		s.Items[key] = text
	}
	return nil
}
