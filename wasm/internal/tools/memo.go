package tools

// A Memo holds what was last made of some files, so that they are not read again for every keystroke.
type Memo[Key comparable, Value any] struct {
	made  bool
	key   Key
	value Value
	err   error
}

// Get returns what build gave for that key. It calls build only if the key is not the last one.
func (m *Memo[Key, Value]) Get(key Key, build func() (Value, error)) (Value, error) {
	if !m.made || m.key != key {
		// The old value goes first, since there may be no room for two.
		*m = Memo[Key, Value]{}
		value, err := build()
		*m = Memo[Key, Value]{made: true, key: key, value: value, err: err}
	}
	return m.value, m.err
}
