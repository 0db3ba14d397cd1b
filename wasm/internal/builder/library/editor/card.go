package editor

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

type cardFields struct {
	Cost         string
	Rarity       int
	Awakens      bool
	Affiliations []string
}

type cardKind struct{}

// NewCard returns the form of a card.
func NewCard(app *builder.App) builder.Screen { return newForm(app, cardKind{}) }

func (cardKind) noun() string { return "card" }

func (cardKind) load(set *dataset.Set, id string) (string, fields, error) {
	if id == "" {
		const commonest = 4
		return "", fields{cardFields: cardFields{Rarity: commonest}}, nil
	}
	card, err := set.FindCard(id)
	if err != nil {
		return "", fields{}, err
	}
	return card.String(), fields{Name: card.Name, cardFields: cardFields{strconv.Itoa(card.Cost), card.Rarity, card.CanAwaken, set.Names(card.Affiliations)}}, nil
}

// idOf returns the zero ID for a new card, and for one that is gone.
func idOf(set *dataset.Set, subject string) dataset.CardID {
	card, _ := set.FindCard(subject)
	return card.CardID
}

func (cardKind) save(r *reader, subject string, typed fields) submission {
	// A draft may name one that has been removed since. The form shows no such one, so none is saved.
	shown := slices.DeleteFunc(slices.Clone(typed.Affiliations), func(name string) bool { return !slices.Contains(r.set.Affiliations, name) })
	affiliations, err := r.set.FindAffiliations(shown...)
	r.check(err)
	card := dataset.Card{
		CardID:       dataset.CardID{Name: r.text(typed.Name, "name"), Rarity: typed.Rarity},
		Cost:         r.number(typed.Cost, "the cost", 0, dataset.MaxNumber),
		Affiliations: dataset.AffiliationsOf(affiliations...),
		CanAwaken:    typed.Awakens,
	}
	old := idOf(r.set, subject)
	return submission{
		edit: putCard(old, card), done: "Wrote " + cardview.Label(card.CardID), next: builder.CardLink(card.CardID),
		rename: cards.Rename{Kind: cards.Card, From: subject, To: card.String()},
	}
}

func (cardKind) remove(set *dataset.Set, subject string) submission {
	return submission{edit: removeCard(idOf(set, subject)), done: "Removed " + cardview.Words(subject), next: builder.CardsPath}
}

func (cardKind) home(subject string) route.Route {
	if subject == "" {
		return builder.CardsPath
	}
	return builder.CardPath.With("id", subject)
}

func (cardKind) translated(typed fields, names cards.Translation) fields {
	typed.Affiliations = names.Names(cards.Affiliation, typed.Affiliations)
	return typed
}

type typeCardName struct{}

func (typeCardName) Do(f *form, text string) { f.change(func(c *fields) { c.Name = text }) }

type typeCost struct{}

func (typeCost) Do(f *form, text string) { f.change(func(c *fields) { c.Cost = text }) }

type setRarity struct{ rarity int }

func (a setRarity) Do(f *form) { f.change(func(c *fields) { c.Rarity = a.rarity }) }

type toggleAwakens struct{}

func (toggleAwakens) Do(f *form) { f.change(func(c *fields) { c.Awakens = !c.Awakens }) }

type toggleAffiliation struct{ name string }

func (a toggleAffiliation) Do(f *form) {
	f.change(func(c *fields) { c.Affiliations = cardview.Toggled(c.Affiliations, a.name) })
}

func (cardKind) view(f *form) ui.Node {
	rarities := cardview.RarityChoices(f.Fields.Rarity, func(rarity int) action.Click { return action.OnClick(f, setRarity{rarity}) })
	toggle := func(name string) action.Click { return action.OnClick(f, toggleAffiliation{name}) }
	return g.Group{
		textField("name", "Name", f.Fields.Name, action.OnInput(f, typeCardName{})),
		ui.Field("Rarity", ui.Segmented("Rarity", rarities[1:]...)),
		textField("cost", "Cost", f.Fields.Cost, action.OnInput(f, typeCost{}), ui.Numeric()),
		ui.Switch("Can awaken", "", f.Fields.Awakens, action.OnClick(f, toggleAwakens{})),
		f.app.Legend().Toggles("Affiliations", f.Fields.Affiliations, toggle),
		dependents(f.app, idOf(f.app.Set(), f.subject)),
	}
}

// dependents says what becomes of the player's copies of a card, and of the decks that hold it.
func dependents(app *builder.App, card dataset.CardID) ui.Node {
	copies, decks := app.Collection.CopiesOf(card), len(app.Decks.Holding(card))
	if copies+decks == 0 {
		return nil
	}
	return ui.Hint("You own " + strconv.Itoa(copies) + " of this card, and it is in " + ui.Few(decks, "saved deck") +
		". Those follow a new name or rarity. In a set without the card they are kept, but not used.")
}
