package builder

import (
	"supportdeck/dataset"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/route"
)

// The paths of the screens that others link to. They are released, so none may change.
const (
	BestPath            route.Route = "/best"
	AtlasPath           route.Route = "/atlas"
	SearchPath          route.Route = "/solve"
	WorkbenchPath       route.Route = "/deck"
	DecksPath           route.Route = "/decks"
	ComparePath         route.Route = "/compare"
	NextPath            route.Route = "/next"
	PlanPath            route.Route = "/plan"
	BackupPath          route.Route = "/backup"
	CollectionPath      route.Route = "/collection"
	CardsPath           route.Route = "/cards"
	CardPath            route.Route = "/card"
	SkillsPath          route.Route = "/skills"
	SkillPath           route.Route = "/skill"
	SetsPath            route.Route = "/data"
	CardFormPath        route.Route = "/edit-card"
	SkillFormPath       route.Route = "/edit-skill"
	NotesFormPath       route.Route = "/edit-notes"
	AffiliationFormPath route.Route = "/edit-affiliation"
)

// DeckLink opens a deck on the workbench.
func DeckLink(deck cards.Deck) route.Route {
	link := WorkbenchPath.With("name", deck.Name)
	for _, card := range deck.Cards() {
		link = link.With("card", card.String())
	}
	return link
}

// CardLink opens a card's page.
func CardLink(card dataset.CardID) route.Route { return CardPath.With("id", card.String()) }

// SkillLink opens a skill's page.
func SkillLink(nickname string) route.Route { return SkillPath.With("id", nickname) }

// CardsLink lists the cards with at least those affiliations.
func CardsLink(with ...string) route.Route { return CardsPath.With("with", with...) }
