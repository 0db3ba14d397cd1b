package tools

import "context"

// A Memo holds what was last made of some files, so that they are not read again for every keystroke.
type Memo[Key comparable, Value any] struct {
	made  bool
	key   Key
	value Value
	err   error
}

// Get returns what build gave for that key. It calls build only if the key is not the last one.
// A failure is kept too, unless the job was cancelled, which is no fault of the files.
func (m *Memo[Key, Value]) Get(job context.Context, key Key, build func() (Value, error)) (Value, error) {
	if m.made && m.key == key {
		return m.value, m.err
	}
	// The old value goes first, since there may be no room for two.
	*m = Memo[Key, Value]{}
	value, err := build()
	if err == nil || job.Err() == nil {
		*m = Memo[Key, Value]{made: true, key: key, value: value, err: err}
	}
	return value, err
}
