package pagetest

import (
	"math/rand/v2"
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/route"
)

// markup is typed now and then, and must stay text.
const markup = `"><script>`

// A Monkey does random things on a page.
type Monkey struct {
	Random *rand.Rand
	// Texts are what it types, and Files what it gives to a file chooser.
	Texts []string
	Files []platform.File
	// NeverReloads keeps all that it does within reach of Undo.
	NeverReloads bool
}

func pick[T any](random *rand.Rand, list []T) T { return list[random.IntN(len(list))] }

// Act does one thing that a user could: it uses a control, perhaps twice, presses
// Back, reloads, or waits. It then lets some of the workers' messages through.
func (m Monkey) Act(tab *Tab) {
	tab.t.Helper()
	switch m.Random.IntN(24) {
	case 0, 1:
		tab.Back()
	case 2:
		if !m.NeverReloads {
			tab.Reload()
		}
	case 3, 4:
		tab.HearOtherTabs()
	case 5:
		tab.Wait(jobs.SlowAfter)
	case 6, 7, 8:
		// The second time it is whatever has taken the control's place.
		position := m.position(tab)
		m.use(tab, position)
		m.use(tab, position)
	default:
		m.use(tab, m.position(tab))
	}
	for range m.Random.IntN(12) {
		tab.Host.Step()
	}
	tab.draw()
	if len(tab.dom.all(func(element *html.Node) bool { return element.DataAtom == atom.Script })) > 0 {
		tab.t.Fatalf("typed text became markup at %s", tab.Fragment())
	}
}

// position picks a kind of control first, so that long lists do not crowd out the rest.
func (m Monkey) position(tab *Tab) int {
	var kinds []string
	positions := map[string][]int{}
	for position, control := range tab.dom.controls() {
		kind := action.KindOf(attribute(control, "data-action")) + string(route.Route(attribute(control, "href")).Path())
		if positions[kind] == nil {
			kinds = append(kinds, kind)
		}
		positions[kind] = append(positions[kind], position)
	}
	if kinds == nil {
		return 0
	}
	return pick(m.Random, positions[pick(m.Random, kinds)])
}

func (m Monkey) use(tab *Tab, position int) {
	tab.t.Helper()
	controls := tab.dom.controls()
	if position >= len(controls) {
		return
	}
	switch control := controls[position]; {
	case attribute(control, "type") == "file":
		if m.Files != nil {
			tab.loop.Do(tab.action(control), pick(m.Random, m.Files))
			tab.draw()
		}
	case control.DataAtom == atom.Select:
		tab.fill(control, attribute(pick(m.Random, slices.Collect(control.ChildNodes())), "value"))
	case control.DataAtom == atom.Input || control.DataAtom == atom.Textarea:
		tab.fill(control, pick(m.Random, append([]string{"", markup}, m.Texts...)))
	default:
		tab.tap(control)
	}
}
