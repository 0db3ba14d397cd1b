package platform

// A FileStore keeps contents that are too large for a [Storage]. All tabs share it. It
// works in the order asked, and may be full or blocked. It is no part of a [Host], so
// that a binary with no use for it stays without its code.
type FileStore interface {
	Put(key string, content []byte, done func(error))
	Get(key string, done func(content []byte, found bool))
	Keys(done func([]string))
	Delete(key string)
	// OnDelete calls back whenever another tab has deleted a key.
	OnDelete(deleted func(key string))
}
