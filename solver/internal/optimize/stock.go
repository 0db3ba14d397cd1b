package optimize

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/cover"
)

// A stock is a problem's cards, prepared for some wishes. It keeps only the affiliations
// that their carriers need.
type stock struct {
	pins   []*card
	skills []skill
	// fillers lists the offers worth trying for each affiliation, by rising rank.
	fillers [dataset.MaxAffiliations][]*offer
	// costs finds the lowest cost of some fillers. A plan has further bounds.
	costs        *cover.Finder
	effortBounds []effortBound
	// size and maxCost are those of a whole deck.
	size, maxCost int
	// These are the highest of any offer, and of any carrier.
	maxValue, maxThreshold int16
}

// A card is a pin or a carrier, before its state is chosen. It counts at its highest value
// and its lowest rank, so no state does better.
type card struct {
	// offers are by rising rank.
	offers []*offer
	cover.Gain
	rank rank
	opposition
	// spread is how far the value of some offer, with any free evolving, is below the highest.
	spread int16
	// skills is the number that it carries.
	skills int
	inDeck bool
	// counted is scratch for [search.markSlotless].
	counted int
}

// A skill is one that plays a part in a search.
type skill struct {
	wish
	// index is that in the set.
	index int
	// carriers are by rising rank.
	carriers []carrier
	// having has the carriers with each affiliation, and shared the pins and
	// the cards that carry another skill too.
	having   [dataset.MaxAffiliations]carrierSet
	shared   carrierSet
	maxValue int16
}

// A carrierSet has a bit for each carrier of one skill.
type carrierSet uint32

func (c carrierSet) first() int { return bits.TrailingZeros32(uint32(c)) }
func (c carrierSet) last() int  { return bits.Len32(uint32(c)) - 1 }
func (c carrierSet) len() int   { return bits.OnesCount32(uint32(c)) }

type carrier struct {
	*card
	needs dataset.Affiliations
	// thresholds are in tenths, by level.
	thresholds [dataset.MaxLevels + 1]int16
	// onward is the best of the ranks of this carrier and the later ones.
	onward rank
}

func (p *Problem) newStock(wishes []wish) *stock {
	s := &stock{size: p.Query.Size, maxCost: int(cover.Budget(p.Query.MaxCost, 0))}
	offers := p.offers()
	numbers := p.numbering(wishes, offers)
	for i := range offers {
		offers[i].affiliations = numbers.Of(offers[i].card.Affiliations)
		s.maxValue = max(s.maxValue, offers[i].high)
	}
	cards := map[dataset.CardID]*card{}
	for i := range p.Pins {
		s.pins = append(s.pins, newCard(p.pinOffers(i), numbers))
		cards[p.Pins[i].CardID] = s.pins[i]
	}
	for i, wish := range wishes {
		if wish.top > 0 {
			s.skills = append(s.skills, skill{wish: wish, index: i, carriers: carriersOf(&p.Set.Skills[i], cards, offers, numbers)})
		}
	}
	for i := range s.skills {
		s.skills[i].indexCarriers(s.pins)
		for _, c := range s.skills[i].carriers {
			s.maxThreshold = max(s.maxThreshold, slices.Max(c.thresholds[:]))
		}
	}
	useful := s.addFillers(offers)
	s.costs = s.newEffortBound(useful, 0, 1).finder
	if p.workshop != nil {
		// The second finds the cheapest fillers of the least effort, while costs are below its weight.
		s.effortBounds = []effortBound{s.newEffortBound(useful, 1, 0), s.newEffortBound(useful, 256, 1)}
	}
	return s
}

func (s *stock) capped() bool { return s.maxCost < cover.NoBudget }

func (p *Problem) numbering(wishes []wish, offers []offer) *cover.Numbering {
	var needed dataset.Affiliations
	for i, wish := range wishes {
		for _, carrier := range p.Set.Skills[i].Carriers {
			if wish.top > 0 {
				needed |= dataset.AffiliationsOf(carrier.Needs...)
			}
		}
	}
	var holders dataset.Totals
	for i := range offers {
		holders.Add(offers[i].card.Affiliations, 1)
	}
	return cover.RarestFirst(needed, &holders)
}

// carriersOf returns those of a skill that are on offer. It adds new ones to the cards.
func carriersOf(given *dataset.Skill, cards map[dataset.CardID]*card, offers []offer, numbers *cover.Numbering) []carrier {
	var carriers []carrier
	for _, g := range given.Carriers {
		if cards[g.CardID] == nil {
			own := offersOf(&g.Card, offers)
			if len(own) == 0 {
				continue
			}
			cards[g.CardID] = newCard(own, numbers)
		}
		c := carrier{card: cards[g.CardID], needs: numbers.Of(dataset.AffiliationsOf(g.Needs...))}
		for i, threshold := range g.Thresholds {
			c.thresholds[i+1] = cover.Threshold(threshold)
		}
		c.skills++
		carriers = append(carriers, c)
	}
	lists.SortBy(carriers, func(a, b carrier) int { return cmp.Compare(a.rank, b.rank) })
	return carriers
}

// offersOf returns a card's part of the offers.
func offersOf(card *dataset.Card, offers []offer) []offer {
	start := 0
	for start < len(offers) && offers[start].card.CardID != card.CardID {
		start++
	}
	end := start
	for end < len(offers) && offers[end].card.CardID == card.CardID {
		end++
	}
	return offers[start:end]
}

func newCard(offers []offer, numbers *cover.Numbering) *card {
	c := &card{rank: offers[0].rank, opposition: offers[0].opposition}
	c.Affiliations = numbers.Of(offers[0].card.Affiliations)
	for i := range offers {
		o := &offers[i]
		o.affiliations = c.Affiliations
		c.offers = append(c.offers, o)
		c.Value, c.rank = max(c.Value, o.high), bestOfBoth(c.rank, o.rank)
	}
	for _, o := range c.offers {
		c.spread = max(c.spread, c.Value-o.high)
	}
	lists.SortBy(c.offers, func(a, b *offer) int { return cmp.Compare(a.rank, b.rank) })
	return c
}

func (s *skill) indexCarriers(pins []*card) {
	onward := anyRank
	for i := len(s.carriers) - 1; i >= 0; i-- {
		c := &s.carriers[i]
		onward = bestOfBoth(onward, c.rank)
		c.onward = onward
		s.maxValue = max(s.maxValue, c.Value)
		for affiliation := range c.Affiliations.All() {
			s.having[affiliation] |= 1 << i
		}
		if c.skills > 1 || slices.Contains(pins, c.card) {
			s.shared |= 1 << i
		}
	}
}

// addFillers lists the offers that are worth trying. It drops one if earlier ones serve for it,
// and have a copy for every slot at their first rank. Any deck with that offer then has one of
// those copies to spare.
func (s *stock) addFillers(offers []offer) (useful []*offer) {
	for _, o := range byRank(offers) {
		if s.replaceable(o) {
			continue
		}
		useful = append(useful, o)
		for affiliation := range o.affiliations.All() {
			s.fillers[affiliation] = append(s.fillers[affiliation], o)
		}
	}
	return useful
}

func (s *stock) replaceable(o *offer) bool {
	own, slots := o.terms(), s.size-len(s.pins)
	// The latest have the highest values, and so are the likeliest to serve.
	for _, earlier := range slices.Backward(s.fillers[bits.TrailingZeros64(uint64(o.affiliations))]) {
		// What is owned makes only the first copies easier.
		if !earlier.gain().Covers(own.Gain) || earlier.supply != nil {
			continue
		}
		if other := earlier.terms(); other.servesFor(&own, s.capped()) {
			slots -= earlier.copies
		}
		if slots <= 0 {
			return true
		}
	}
	return false
}

// byRank sorts the offers that add anything. Of equal ranks, one that serves for
// another comes first.
func byRank(offers []offer) []*offer {
	type key struct{ rank, tie uint64 }
	keys := make([]key, 0, len(offers))
	for i := range offers {
		if o := &offers[i]; o.affiliations != 0 {
			tie := uint64(^uint8(o.high))<<48 | uint64(^uint8(o.affiliations.Len()))<<40 | min(o.carries, 1)<<32
			keys = append(keys, key{uint64(o.rank), tie | uint64(i)})
		}
	}
	sort.Slice(keys, func(i, j int) bool {
		a, b := keys[i], keys[j]
		return a.rank < b.rank || a.rank == b.rank && a.tie < b.tie
	})
	sorted := make([]*offer, len(keys))
	for i, key := range keys {
		sorted[i] = &offers[uint32(key.tie)]
	}
	return sorted
}
