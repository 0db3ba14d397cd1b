// Package share sends a deck or a link on its way: through the device's share
// sheet where there is one, and else to the clipboard or a file.
package share

import (
	"cmp"
	"errors"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/cards/cardview"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// Link shares one of the site's links, with the name of the card set.
func Link(app *builder.App, link route.Route) {
	address := app.Address() + link.With(builder.SetKey, app.SetName()).Href()
	app.Share(platform.Shared{URL: address}, func() { copyText(app, address, "link") })
}

func copyText(app *builder.App, text, what string) {
	app.Copy(text, func(copied bool) {
		if copied {
			app.Tell("The " + what + " is on the clipboard.")
		} else {
			app.Fail(errors.New("this browser does not let the page copy. Select this instead:\n" + text))
		}
	})
}

// Choices returns the ways to share a deck of the set in use.
func Choices(app *builder.App, deck cards.Deck) ui.Node {
	return h.P(h.Class("actions sharing"), h.Role("group"), h.Aria("label", "Share as"), ui.TestID("sharing"),
		ui.Button(action.OnClick(app, shareLink{deck}), ui.LinkIcon, g.Text("Link")),
		ui.Button(action.OnClick(app, shareText{deck}), ui.PencilIcon, g.Text("Text")),
		ui.Button(action.OnClick(app, sharePicture{deck}), ui.CardsIcon, g.Text("PNG")))
}

type shareLink struct{ deck cards.Deck }

func (a shareLink) Do(app *builder.App) { Link(app, builder.DeckLink(a.deck)) }

type shareText struct{ deck cards.Deck }

func (a shareText) Do(app *builder.App) {
	placed, err := a.deck.Resolve(app.Set())
	if err != nil {
		app.Fail(err)
		return
	}
	text := cardview.DeckText(cardview.Rated(app.Set(), placed))
	if a.deck.Name != "" {
		text = a.deck.Name + ": " + text
	}
	app.Share(platform.Shared{Text: text}, func() { copyText(app, text, "deck") })
}

type sharePicture struct{ deck cards.Deck }

func (a sharePicture) Do(app *builder.App) {
	placed, err := a.deck.Resolve(app.Set())
	if err != nil {
		app.Fail(err)
		return
	}
	content, err := app.PNG(picture(a.deck.Name, cardview.Rated(app.Set(), placed)))
	if err != nil {
		app.Fail(err)
		return
	}
	file := platform.File{Name: dataset.FileStem(cmp.Or(a.deck.Name, "deck")) + ".png", Content: content}
	app.Share(platform.Shared{Image: &file}, func() { app.Download(file.Name, file.Content) })
}
