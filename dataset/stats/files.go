package stats

import (
	"fmt"
	"strings"

	"supportdeck/dataset"
)

// A File is one of the original's statistics files, in UTF-8 with LF.
type File struct {
	// Path has forward slashes, and stays inside the folder that it is joined to.
	Path, Text string
}

// Files returns the two lists of profiles, then the file of the cards with at
// least the given affiliations, if any are given, and then one file for each
// set of affiliations that a card has.
func Files(set *dataset.Set, with []dataset.Affiliation) []File {
	groups := groupByAffiliations(set)
	files := []File{
		{"UniqueProfiles/Unique_Card_Affiliations.txt", profileList(set)},
		{"UniqueProfiles/unique_profile_dist.txt", distribution(set, groups)},
	}
	if len(with) > 0 {
		path := "CharacterProfiles/" + dataset.FileStem(set.NamesOf(with)...) + ".txt"
		files = append(files, File{path, cardsWith(set, dataset.AffiliationsOf(with...))})
	}
	taken := map[string]int{}
	for _, group := range groups {
		stem := dataset.FileStem(labels(set, group[0].Affiliations)...)
		// Made safe, two names may be the same, or the same but for letter case.
		taken[strings.ToLower(stem)]++
		if taken[strings.ToLower(stem)] > 1 {
			stem += fmt.Sprintf(" (%d)", group[0].Affiliations)
		}
		files = append(files, File{"CharacterProfiles/ExactProfiles/" + stem + ".txt", exactCards(group)})
	}
	return files
}

func labels(set *dataset.Set, affiliations dataset.Affiliations) []string {
	if affiliations == 0 {
		return []string{"None"}
	}
	return set.Names(affiliations)
}

// groupByAffiliations leaves rarity aside, and goes by each group's first card.
func groupByAffiliations(set *dataset.Set) [][]dataset.Card {
	var groups [][]dataset.Card
	positions := map[dataset.Affiliations]int{}
	for _, card := range set.Cards {
		if _, known := positions[card.Affiliations]; !known {
			positions[card.Affiliations], groups = len(groups), append(groups, nil)
		}
		groups[positions[card.Affiliations]] = append(groups[positions[card.Affiliations]], card)
	}
	return groups
}

func profileList(set *dataset.Set) string {
	var lines []string
	for _, profile := range set.Profiles() {
		lines = append(lines, fmt.Sprintf("%d*  %s", profile.Rarity, strings.Join(labels(set, profile.Affiliations), ",  ")))
	}
	return strings.Join(lines, "\n")
}

func distribution(set *dataset.Set, groups [][]dataset.Card) string {
	lines := make([]string, len(groups))
	for i, group := range groups {
		lines[i] = fmt.Sprintf("There are %d character cards which are exactly: ", len(group))
		if len(group) == 1 {
			lines[i] = "There is 1 character card which is exactly: "
		}
		lines[i] += strings.Join(labels(set, group[0].Affiliations), ", ")
	}
	return strings.Join(lines, "\n\n")
}

func cardsWith(set *dataset.Set, affiliations dataset.Affiliations) string {
	var entries []string
	for _, card := range set.Cards {
		if !card.Affiliations.HasAll(affiliations) {
			continue
		}
		entry := fmt.Sprintf("%s\n\tRarity:  %d\tCost:  %d", card.Name, card.Rarity, card.Cost)
		if card.CanAwaken {
			entry += "\tAwakened"
		}
		entries = append(entries, entry)
	}
	return strings.Join(entries, "\n\n")
}

func exactCards(cards []dataset.Card) string {
	var text []byte
	for _, card := range cards {
		text = fmt.Appendf(text, "%s\nRarity: %d*\t\tCost: %d\n\n", card.Name, card.Rarity, card.Cost)
	}
	return string(text)
}
