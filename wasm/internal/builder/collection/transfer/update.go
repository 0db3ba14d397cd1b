package transfer

import (
	"strings"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/cards"
)

// update gives each card of some rows what they say of it, and keeps what they omit.
func update(holdings *cards.Holdings, rows []row) {
	// Unmatched names that differ only in letter case are kept as one.
	positions := map[string]int{}
	var byName [][]row
	for _, r := range rows {
		name := strings.ToLower(r.String())
		if _, known := positions[name]; !known {
			positions[name] = len(byName)
			byName = append(byName, nil)
		}
		byName[positions[name]] = append(byName[positions[name]], r)
	}
	for _, rows := range byName {
		card := rows[0].CardID
		var owned stock
		for state := dataset.Base; state <= dataset.Awakened; state++ {
			owned.add(holdings.Take(solver.Placement{Card: card, State: state}))
		}
		for _, holding := range updated(owned, rows).holdings(card) {
			holdings.Add(holding)
		}
	}
}

// updated returns a card's copies after its rows. A thing is omitted if all of them omit it.
func updated(owned stock, rows []row) stock {
	var listed stock
	omitted := dataset.Omitted{Copies: true, State: true, InUse: true}
	for _, r := range rows {
		listed.add(r.Holding)
		omitted.Copies = omitted.Copies && r.Omitted.Copies
		omitted.State = omitted.State && r.Omitted.State
		omitted.InUse = omitted.InUse && r.Omitted.InUse
	}
	total := listed.copies.sum()
	if omitted.Copies {
		total = max(total, owned.copies.sum())
	}

	after := owned
	switch {
	case omitted.State:
		after.resize(total)
	case total == 0:
		// "0 base" says nothing of an evolved copy.
		for _, r := range rows {
			after.copies[r.State] = 0
			after.inUse[r.State] = 0
		}
		return after
	default:
		after.copies = withUnlisted(listed.copies, owned.copies, total)
	}

	switch {
	case omitted.InUse:
		after.setInUse(owned.inUse.sum())
	case omitted.State:
		after.setInUse(listed.inUse.sum())
	default:
		after.inUse = listed.inUse
	}
	return after
}

// withUnlisted fills the listed copies up to a total with owned ones, the most evolved first.
func withUnlisted(listed, owned byState, total int) byState {
	for state := dataset.Awakened; state >= dataset.Base; state-- {
		listed[state] += min(total-listed.sum(), max(0, owned[state]-listed[state]))
	}
	return listed
}

// byState has a number for each state.
type byState [dataset.Awakened + 1]int

func (b byState) sum() (sum int) {
	for _, number := range b {
		sum += number
	}
	return sum
}

// A stock is all copies of one card.
type stock struct{ copies, inUse byState }

func (s *stock) add(holding dataset.Holding) {
	s.copies[holding.State] += holding.Copies
	s.inUse[holding.State] += holding.InUse
}

// holdings leaves out the states that have no copy.
func (s stock) holdings(card dataset.CardID) (holdings []dataset.Holding) {
	for state, copies := range s.copies {
		if copies > 0 {
			holdings = append(holdings, dataset.Holding{CardID: card, State: dataset.State(state), Copies: copies, InUse: s.inUse[state]})
		}
	}
	return holdings
}

// resize adds base copies, or takes those that a player parts with first: free before in use, and the least evolved.
func (s *stock) resize(total int) {
	s.copies[dataset.Base] += max(0, total-s.copies.sum())
	for _, spared := range []byState{s.inUse, {}} {
		for state := range s.copies {
			s.copies[state] -= min(s.copies.sum()-total, s.copies[state]-spared[state])
		}
	}
}

// setInUse changes as few copies as it can. It frees the least evolved, and uses the most evolved.
func (s *stock) setInUse(total int) {
	for state := range s.inUse {
		s.inUse[state] = min(s.inUse[state], s.copies[state])
	}
	for state := range s.inUse {
		s.inUse[state] -= min(s.inUse[state], max(0, s.inUse.sum()-total))
	}
	for state := dataset.Awakened; state >= dataset.Base; state-- {
		s.inUse[state] += min(s.copies[state]-s.inUse[state], total-s.inUse.sum())
	}
}
