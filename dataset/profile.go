package dataset

// A Profile is a rarity and an exact set of affiliations. Its members fill a
// deck alike, and differ only in cost and in whether they can awaken.
type Profile struct {
	Rarity       int
	Affiliations Affiliations
	Members      []Card // in the data's order, never empty
}

// Profiles returns the set's profiles, ordered by their first member.
func (s *Set) Profiles() []Profile {
	type key struct {
		rarity       int
		affiliations Affiliations
	}
	var profiles []Profile
	positions := make(map[key]int, len(s.Cards)/2)
	for _, card := range s.Cards {
		position, known := positions[key{card.Rarity, card.Affiliations}]
		if !known {
			position = len(profiles)
			positions[key{card.Rarity, card.Affiliations}] = position
			profiles = append(profiles, Profile{Rarity: card.Rarity, Affiliations: card.Affiliations})
		}
		profiles[position].Members = append(profiles[position].Members, card)
	}
	return profiles
}

// BestState returns the last state that any member can reach.
func (p Profile) BestState() State {
	best := Emax
	for _, member := range p.Members {
		best = max(best, member.BestState())
	}
	return best
}

// ValueAt returns what a member adds to each affiliation in that state.
func (p Profile) ValueAt(state State) Tenths { return p.Members[0].ValueAt(state) }

// MinCost returns the listed cost of the cheapest member.
func (p Profile) MinCost() int {
	lowest := p.Members[0].Cost
	for _, member := range p.Members {
		lowest = min(lowest, member.Cost)
	}
	return lowest
}

// MaxCost returns the highest cost of any member at its best state.
func (p Profile) MaxCost() int {
	highest := 0
	for _, member := range p.Members {
		highest = max(highest, member.CostAt(member.BestState()))
	}
	return highest
}
