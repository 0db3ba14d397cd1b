package optimize

import (
	"slices"

	"supportdeck/dataset"
	"supportdeck/internal/lists"
	"supportdeck/solver/internal/cover"
	"supportdeck/solver/internal/query"
	"supportdeck/solver/internal/rules"
)

// An offer is a card in a state that a deck may hold it in.
//
// With no collection and no plan, evolving is free. One offer then stands for the states
// from base to emax, and [cover.Evolution] picks one when the deck is whole.
type offer struct {
	pick
	// affiliations are in the numbers of the stock.
	affiliations dataset.Affiliations
	// low is the value in the offer's state, and high that after any free evolving.
	low, high int16
	// rank is that of the card's first copy in a deck. No later copy's is lower.
	rank rank
	opposition
	// copies is the number that the deck in hand leaves.
	copies int
	// supply is set if a plan may start from owned copies. All offers of the card share it.
	supply *rules.Supply
	// done is set while each deck that adds the offer to the deck in hand has been dealt with.
	done bool
}

// rankFrom takes the offer out of a supply, and returns its rank.
func (o *offer) rankFrom(supply *rules.Supply) rank {
	m := supply.Take(o.state)
	return rank(m.Effort)*perEffort + rank(o.rank.cost())*perCost + rank(m.Copies)*perCopy + rank(m.Awakenings)*perAwakening
}

// nextRank returns the offer's rank as the next card of the deck in hand.
func (o *offer) nextRank() rank {
	if o.supply == nil {
		return o.rank
	}
	left := *o.supply
	return o.rankFrom(&left)
}

// offers returns those for the slots that the pins leave. A card's own are side by side.
func (p *Problem) offers() []offer {
	if p.InCollection {
		offers := make([]offer, 0, len(p.Owned))
		pins := p.PinnedCards()
		for i := range p.Owned {
			own := &p.Owned[i]
			copies := own.Free() - lists.Count(pins, query.Placed{Card: own.Card, State: own.State})
			if opposed, allowed := p.allows(&own.Card); allowed && copies > 0 && own.State <= query.LastState(&p.Query, own.Card) {
				offers = append(offers, newOffer(&own.Card, own.State, copies, opposed))
			}
		}
		return offers
	}
	statesEach := 2
	if p.workshop != nil {
		statesEach = int(dataset.Awakened) + 1
	}
	offers := make([]offer, 0, statesEach*len(p.Set.Cards))
	for i := range p.Set.Cards {
		card := &p.Set.Cards[i]
		if opposed, allowed := p.allows(card); allowed {
			offers = p.appendStates(offers, card, dataset.Base, query.LastState(&p.Query, *card), opposed)
		}
	}
	return offers
}

// allows reports whether a card that is no pin may be in a deck.
func (p *Problem) allows(card *dataset.Card) (opposed opposition, allowed bool) {
	opposed = p.oppositions[card.CardID]
	// A card may even carry both skills of a pair.
	return opposed, opposed.carries&(p.barred|opposed.bars) == 0 && query.AllowsRarity(&p.Query, card.Rarity)
}

// pinOffers returns the states that a pin may have. They bar nothing, for the query asks
// for a pin's skills, and so the cards that those bar are not on offer.
func (p *Problem) pinOffers(index int) []offer {
	pin := &p.Pins[index]
	lowest := pin.State
	if p.LoosePins && p.Query.Pins[index].State == query.BestState {
		lowest = dataset.Base
	}
	return p.appendStates(nil, &pin.Card, lowest, pin.State, opposition{})
}

// appendStates offers any number of a card in a range of states.
func (p *Problem) appendStates(offers []offer, card *dataset.Card, lowest, highest dataset.State, opposed opposition) []offer {
	if p.workshop != nil {
		return p.workshop.appendStates(offers, card, lowest, highest, opposed)
	}
	first := newOffer(card, lowest, query.MaxSize, opposed)
	first.high = int16(card.ValueAt(max(lowest, min(highest, dataset.Emax))))
	offers = append(offers, first)
	if lowest < highest && highest == dataset.Awakened {
		offers = append(offers, newOffer(card, highest, query.MaxSize, opposed))
	}
	return offers
}

func newOffer(card *dataset.Card, state dataset.State, copies int, opposed opposition) offer {
	value := int16(card.ValueAt(state))
	return offer{pick: pick{card, state}, low: value, high: value, rank: rankOf(card.CostAt(state), state), copies: copies, opposition: opposed}
}

// HasCarrier reports whether a deck may hold any carrier of the skill.
func (p *Problem) HasCarrier(skill dataset.Skill) bool {
	offers := p.offers()
	for i := range p.Pins {
		offers = append(offers, p.pinOffers(i)...)
	}
	return slices.ContainsFunc(offers, func(o offer) bool {
		return slices.ContainsFunc(skill.Carriers, func(c dataset.Carrier) bool { return c.CardID == o.card.CardID })
	})
}

// The terms of an offer are all that sets it apart as the next card of a deck.
type terms struct {
	// Gain is at the offer's high value.
	cover.Gain
	low     int16
	rank    rank
	carries uint64
}

// servesFor reports whether one offer can take another's place at no loss: it adds as much,
// ranks no higher and is barred by no more. Under a cap, less effort does not make up for
// a higher cost.
func (t *terms) servesFor(other *terms, capped bool) bool {
	return t.Covers(other.Gain) && t.low >= other.low && t.carries&^other.carries == 0 &&
		t.rank <= other.rank && (!capped || t.rank.cost() <= other.rank.cost())
}

func (o *offer) gain() cover.Gain { return cover.Gain{Affiliations: o.affiliations, Value: o.high} }
func (o *offer) terms() terms     { return terms{o.gain(), o.low, o.rank, o.carries} }
