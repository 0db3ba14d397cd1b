package collection

import (
	"bytes"
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"supportdeck/dataset"
	"supportdeck/solver"
	"supportdeck/wasm/internal/builder"
	"supportdeck/wasm/internal/builder/query"
	"supportdeck/wasm/internal/builder/worker"
	"supportdeck/wasm/internal/cards"
	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/ui"
)

// A use is one of the lists of [solver.Sorted].
type use struct {
	// key is its name in a link and in a file, label that in the filter, and mark that on a tile.
	key, label, mark string
	list             func(*solver.Sorted) []dataset.Holding
}

var allUses = []use{
	{"keep", "For my decks", "keep", func(s *solver.Sorted) []dataset.Holding { return s.Keep }},
	{"for_upgrades", "For upgrades", "upgrade", func(s *solver.Sorted) []dataset.Holding { return s.ForUpgrades }},
	{"to_evolve", "To evolve those", "evolve", func(s *solver.Sorted) []dataset.Holding { return s.ToEvolve }},
	{"spare", "Spare", "spare", func(s *solver.Sorted) []dataset.Holding { return s.Spare }},
}

// uses knows what each of the player's free copies is for.
type uses struct {
	app    *builder.App
	answer *jobs.Question[worker.KeepRequest, solver.Sorted]
	// copies has each card's number for each use's key, as of the latest answer. It stays
	// while the next is worked out, so that the marks do not flicker with each tap.
	copies map[dataset.CardID]map[string]int
}

func newUses(app *builder.App, onChange func()) *uses {
	u := &uses{app: app, answer: jobs.NewQuestion(app.Adviser, worker.SortCopies)}
	u.answer.OnReply = func() {
		u.copies = map[dataset.CardID]map[string]int{}
		for _, use := range allUses {
			for _, held := range use.list(u.answer.Answer) {
				if u.copies[held.CardID] == nil {
					u.copies[held.CardID] = map[string]int{}
				}
				u.copies[held.CardID][use.key] += held.Copies
			}
		}
		onChange()
	}
	return u
}

func (u *uses) refresh() {
	if u.app.Collection.Copies == 0 || len(u.app.Set().Skills) == 0 {
		u.answer.Drop()
		u.copies = nil
		return
	}
	next := query.Personal(u.app, builder.NextPath)
	next.Mine = true
	u.answer.Ask(worker.KeepRequest{Search: next.Search(), Prices: next.Prices(), Decks: u.savedDecks(), Goal: query.Goal(u.app).InForce()})
}

// savedDecks returns the free copies that each saved deck has, or would evolve.
func (u *uses) savedDecks() [][]solver.Placement {
	var decks [][]solver.Placement
	for _, saved := range u.app.Decks.Rows {
		// A deck that does not fit the set has no cards.
		placed, _ := saved.Resolve(u.app.Set())
		var copies []solver.Placement
		for _, card := range u.app.Collection.Own(placed) {
			if card.Ownership != solver.Missing && card.Ownership != solver.InUse {
				copies = append(copies, solver.Placement{Card: card.CardID, State: card.Held})
			}
		}
		decks = append(decks, copies)
	}
	return decks
}

// marks returns "keep" for a card whose free copies all have one use, and else "keep 1, spare 2".
func (u *uses) marks(card dataset.CardID) ui.Node {
	copies := u.copies[card]
	return g.If(copies != nil, h.P(h.Class("uses"), ui.TestID("uses"), g.Map(allUses, func(use use) ui.Node {
		count := g.If(len(copies) > 1, g.Textf(" %d", copies[use.key]))
		return g.If(copies[use.key] > 0, g.Group{h.Span(h.Class("use-"+use.mark), g.Text(use.mark), count), g.Text(" ")})
	})))
}

// options returns the choices of the filter, with their numbers of copies.
func (u *uses) options(chosen string) ui.Node {
	return g.Map(allUses, func(use use) ui.Node {
		label := use.label
		if u.answer.Answer != nil {
			label += fmt.Sprintf(" (%d)", cards.CopiesIn(use.list(u.answer.Answer)))
		}
		return ui.Option(use.key, label, use.key == chosen)
	})
}

type exportUses struct{}

func (exportUses) Do(u *uses) {
	var sorted dataset.Collection
	var keys []string
	for _, use := range allUses {
		holdings := use.list(u.answer.Answer)
		sorted.Holdings, keys = append(sorted.Holdings, holdings...), append(keys, slices.Repeat([]string{use.key}, len(holdings))...)
	}
	var file bytes.Buffer
	if err := sorted.WriteCSVWith(&file, "list", keys); err != nil {
		u.app.Fail(err)
		return
	}
	u.app.Download("keep.csv", file.Bytes())
}

func (u *uses) panel() ui.Node {
	if u.app.Collection.Copies == 0 {
		return nil
	}
	return ui.Panel("What each card is for", ui.Busy(u.answer.Awaited()), g.If(u.answer.Answer != nil, ui.TestID("sorted")),
		h.Ul(h.Class("use-legend"),
			legend("keep", "Your support decks need it, at some cap, or a saved deck or your goal does."),
			legend("upgrade", "One of your next upgrades uses it."),
			legend("evolve", "It will evolve one of those."),
			legend("spare", "None of these needs it today. That says nothing of its worth in a formation.")),
		ui.Error(u.answer.Status().Err),
		ui.Actions(ui.DownloadButton(action.OnClick(u, exportUses{}), g.If(u.answer.Answer == nil, h.Disabled()), g.Text("Export the lists"))))
}

func legend(mark, text string) ui.Node {
	return h.Li(h.Span(h.Class("uses"), h.Span(h.Class("use-"+mark), g.Text(mark))), g.Text(" "+text))
}
