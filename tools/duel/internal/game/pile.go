package game

import (
	"math/bits"
	"math/rand/v2"
)

// A pile is a zone's cards, with the top or newest last.
type pile struct {
	size  uint8
	cards [DeckSize]ID
}

func (p *pile) all() []ID  { return p.cards[:p.size] }
func (p *pile) count() int { return int(p.size) }

func (p *pile) push(id ID) {
	p.cards[p.size] = id
	p.size++
}

func (p *pile) pop() ID {
	p.size--
	return p.cards[p.size]
}

// insert keeps a sorted pile sorted.
func (p *pile) insert(id ID) {
	at := p.size
	for ; at > 0 && p.cards[at-1] > id; at-- {
		p.cards[at] = p.cards[at-1]
	}
	p.cards[at] = id
	p.size++
}

// remove takes out a card that the pile has. It looks from the top, where most are taken.
func (p *pile) remove(id ID) {
	at := p.size - 1
	for p.cards[at] != id {
		at--
	}
	copy(p.cards[at:], p.cards[at+1:p.size])
	p.size--
}

func (p *pile) pushUnder(id ID) {
	copy(p.cards[1:], p.all())
	p.cards[0] = id
	p.size++
}

func (p *pile) moveAll(to *pile) {
	to.size += uint8(copy(to.cards[to.size:], p.all()))
	p.size = 0
}

func (p *pile) shuffle(random *dice) {
	for i := p.count() - 1; i > 0; i-- {
		j := random.below(i + 1)
		p.cards[i], p.cards[j] = p.cards[j], p.cards[i]
	}
}

// dice is a generator that is copied with the game, and the same on every platform.
type dice struct{ rand.PCG }

func (d *dice) below(n int) int {
	high, _ := bits.Mul64(d.Uint64(), uint64(n))
	return int(high)
}

func (d *dice) fork() (forked dice) {
	forked.Seed(d.Uint64(), d.Uint64())
	return forked
}
