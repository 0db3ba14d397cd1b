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
	// Every search starts here, so this counts the members first and then puts
	// them all in one allocation.
	profiles := make([]Profile, 0, len(s.Cards)/2)
	profileOf, sizes := make([]int32, len(s.Cards)), make([]int32, len(s.Cards))
	var numbers [MaxRarity + 1]map[Affiliations]int32
	for i, card := range s.Cards {
		if numbers[card.Rarity] == nil {
			numbers[card.Rarity] = make(map[Affiliations]int32, len(s.Cards)/8)
		}
		number, known := numbers[card.Rarity][card.Affiliations]
		if !known {
			number = int32(len(profiles))
			numbers[card.Rarity][card.Affiliations] = number
			profiles = append(profiles, Profile{Rarity: card.Rarity, Affiliations: card.Affiliations})
		}
		profileOf[i] = number
		sizes[number]++
	}
	members := make([]Card, len(s.Cards))
	for number := range profiles {
		profiles[number].Members, members = members[:0:sizes[number]], members[sizes[number]:]
	}
	for i, card := range s.Cards {
		profile := &profiles[profileOf[i]]
		profile.Members = append(profile.Members, card)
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
