package query

import (
	"fmt"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/ui"
)

// UnreadError says what of the link could not be read, and offers to go on.
func (e *Editor) UnreadError() ui.Node {
	return ui.Error(e.Unread, ui.Button(action.OnClick(e, skipUnread{}), g.Text("Go on without that")))
}

// Options returns the fold with the query's other settings, and after them the screen's own, if any.
func (e *Editor) Options(own func() ui.Node) ui.Node {
	// The exact search's filters spare its carriers.
	cards, size := "card", "Most cards"
	choosing := !e.dialect.takes("min-matches")
	if !choosing {
		cards, size = "filler", "Deck size"
	}
	fields := func() ui.Node {
		return h.Div(h.Class("fields"),
			e.numberField(size, deckSize, 1, solver.MaxSize, strconv.Itoa),
			e.numberField("Lowest "+cards+" rarity", minRarity, dataset.MinRarity, dataset.MaxRarity, cardview.Stars),
			e.numberField("Highest "+cards+" rarity", maxRarity, dataset.MinRarity, dataset.MaxRarity, cardview.Stars),
			ui.Switch("Base only", "Decks that need no evolved card", e.Query.BaseOnly, action.OnClick(e, toggleBaseOnly{})),
			g.If(e.dialect.takes("no-awakening"), ui.Switch("No awakening", "Decks without an awakened card", e.Query.NoAwakening, action.OnClick(e, toggleAwakening{}))),
			g.If(choosing && len(e.app.Set().Notes.Opposed) > 0,
				ui.Switch("Allow opposed skills", "Decks with skills that work against each other", e.Query.AllowOpposed, action.OnClick(e, toggleOpposed{}))),
			g.If(e.Path != builder.BestPath, e.SideChooser()),
			e.cardField("Pin a card in every deck", pins),
			e.cardField("Exclude a card", excludes),
			g.If(e.dialect.takes("ignore"), e.cardField("Ignore a card as a carrier", ignores)),
			g.Iff(own != nil, own))
	}
	return h.Section(h.Class("panel options"), h.Aria("label", "Options"),
		e.app.Folds.Fold("options", g.Text("More options"), fields), e.activeOptions())
}

// MinMatchesField returns the control of the original's filter on fillers.
func (e *Editor) MinMatchesField() ui.Node {
	const most = 5
	return e.numberField("Min matches", minMatches, 0, most, strconv.Itoa)
}

// tagFormats has the words for each setting that is in the fold.
var tagFormats = map[string]string{
	"size": "%s cards", "min-rarity": "Rarity from %s★", "max-rarity": "Rarity up to %s★", "min-matches": "Min matches %s",
	"base-only": "Needs no evolved card%.0s", "ignore": "Not as carrier: %s", "pin": "Pinned: %s",
	"no-awakening": "No awakened cards%.0s", "allow-opposed": "Opposed skills allowed%.0s", "avoid": "Avoiding %s",
}

// activeOptions shows the folded options that are set, each with a way to take it back.
func (e *Editor) activeOptions() ui.Node {
	var tags g.Group
	for _, setting := range e.InForce().Settings() {
		if format, folded := tagFormats[setting.Key]; folded {
			tags = append(tags, h.Li(Tag(action.OnClick(e, drop{setting}), cardview.Words(fmt.Sprintf(format, setting.Value)))))
		}
	}
	// The first screen shows the side beside the weights.
	if e.Query.Side != "" && e.Path != builder.BestPath {
		tags = append(tags, h.Li(Tag(action.OnClick(e, setSide{}), ui.Capitalized(e.Query.Side)+" side")))
	}
	if limit := e.Own[LimitKey]; limit != "" {
		tags = append(tags, h.Li(Tag(action.OnClick(e, SetOwn{Key: LimitKey}), "First "+limit)))
	}
	if name := e.Own[NameKey]; name != "" {
		tags = append(tags, h.Li(Tag(action.OnClick(e, SetOwn{Key: NameKey}), "Save as "+name)))
	}
	return g.Group{g.If(len(tags) > 0, h.Ul(h.Class("tags"), tags)), e.LeftOut()}
}

// LeftOut lists the cards that no deck holds, each with a way to let it back in.
func (e *Editor) LeftOut() ui.Node {
	tag := func(card dataset.CardID) ui.Node {
		return h.Li(Tag(action.OnClick(e, drop{solver.Setting{Key: cards.LackKey, Value: card.String()}}), "Without "+cardview.Label(card)))
	}
	excluded := e.Query.Exclude
	return g.If(len(excluded) > 0, h.Div(ui.TestID("left-out"), ui.FirstFew(e.app.Folds, "left out", 2, excluded, "tags", tag)))
}

// Tag returns a setting that a tap takes back.
func Tag(remove action.Click, text string) ui.Node {
	return ui.Control(remove, h.Class("tag"), ui.Hidden("Remove: "), g.Text(text), ui.CloseIcon)
}

func (e *Editor) numberField(label string, n number, low, high int, text func(int) string) ui.Node {
	var choices []ui.Choice
	for value := low; value <= high; value++ {
		choices = append(choices, ui.Choice{Label: text(value), Click: action.OnClick(e, setNumber{n, value}), Chosen: value == *n.in(&e.Query)})
	}
	return ui.Field(label, ui.Segmented(label, choices...))
}

// An Option is a value of one of a screen's own settings, or "" for its default.
type Option struct{ Label, Value string }

// OwnField returns the control of one of the screen's own settings.
func (e *Editor) OwnField(label, key, chosen string, options ...Option) ui.Node {
	choices := make([]ui.Choice, len(options))
	for i, option := range options {
		choices[i] = ui.Choice{Label: option.Label, Click: action.OnClick(e, SetOwn{key, option.Value}), Chosen: option.Value == chosen}
	}
	return ui.Field(label, ui.Segmented(label, choices...))
}

func (e *Editor) cardField(label string, list cardList) ui.Node {
	typed, id := e.cards[list], string(list)+"-card"
	return ui.Field(label,
		ui.Form(action.OnClick(e, addTypedCard{list}), h.Class("inline"),
			ui.TextInput(id, typed.text, action.OnInput(e, typeCard{list}), h.Aria("label", label), h.Placeholder("Card name"), h.List(id+"s"), h.Required()),
			h.Button(h.Class("button"), g.Text("Add"))),
		cardview.Completions(e.app.Set(), id+"s", typed.text),
		ui.Error(typed.err))
}

// ExportID is the id of the panel that [Editor.ExportPanel] returns.
const ExportID = "export"

// ExportPanel returns the one place for a screen's downloads. Holds says what they will hold.
func (e *Editor) ExportPanel(holds string, downloads ...ui.Node) ui.Node {
	return ui.Panel("Export", h.ID(ExportID), ui.TestID("export"),
		h.P(g.Text(holds)),
		g.Group(downloads),
		e.ShareButton())
}

// ShareButton returns the control that shares the whole link.
func (e *Editor) ShareButton() ui.Node {
	return h.P(ui.Control(action.OnClick(e, shareLink{}), h.Class("link"), g.Text("Share a link to this search")))
}
