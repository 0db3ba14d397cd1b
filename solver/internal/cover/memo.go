package cover

import "math/bits"

// A memo maps a state, which is a missing vector and a number of slots, to a
// position in some slice. It is an open-addressed table, several times quicker
// here than a Go map, and forgetting everything costs nothing.
type memo struct {
	entries []memoEntry
	shift   uint // turns a hash into an index
	used    int
	// epoch is above the stamp of every forgotten entry.
	epoch uint32
}

type memoEntry struct {
	missing  vector
	stamp    uint32 // epoch + slots
	position int32
}

// unset is the position of a state that is new.
const unset = -1

func (m *memo) reset() {
	const firstSize = 256
	m.used = 0
	m.epoch += MaxSlots + 1
	if m.entries == nil || m.epoch > 1<<31 {
		m.epoch = 1
		m.allocate(firstSize)
	}
}

// bytes returns the size of a table for the states in use, which is at most half full.
func (m *memo) bytes() int {
	const perEntry = 24
	return 2 * perEntry * m.used
}

func (m *memo) allocate(size int) {
	m.entries, m.shift = make([]memoEntry, size), uint(64-bits.Len(uint(size-1)))
}

// find returns the state's position, which is unset if the state is new. The
// pointer is good until the next call.
func (m *memo) find(missing vector, slots int) *int32 {
	const golden, other = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	stamp := m.epoch + uint32(slots)
	hash := (missing.low + (missing.high+uint64(slots))*other) * golden
	for index := int(hash >> (m.shift % 64)); ; index = (index + 1) & (len(m.entries) - 1) {
		entry := &m.entries[index]
		switch {
		case entry.stamp == stamp && entry.missing == missing:
			return &entry.position
		case entry.stamp >= m.epoch:
		case 2*m.used >= len(m.entries):
			m.grow()
			return m.find(missing, slots)
		default:
			m.used++
			*entry = memoEntry{missing, stamp, unset}
			return &entry.position
		}
	}
}

func (m *memo) grow() {
	old := m.entries
	m.allocate(2 * len(old))
	m.used = 0
	for _, entry := range old {
		if entry.stamp >= m.epoch {
			*m.find(entry.missing, int(entry.stamp-m.epoch)) = entry.position
		}
	}
}
