// Package pagetest drives a page as a user would, without a browser. It applies
// the page's patches to a DOM, and after each step checks that DOM against the view.
package pagetest

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/headless"
	"supportdeck/wasm/internal/web/jobs"
	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// A Page is what a tab runs.
type Page struct {
	Start page.Starter
	Home  route.Route
	// Workers are the workers' programs, by binary.
	Workers map[string]func() jobs.Server
}

// A Tab is a page in a browser. Its workers do nothing until Step or Settle.
type Tab struct {
	*headless.Host
	t      testing.TB
	page   Page
	number int
	loop   *page.Loop
	dom    dom
}

// Open opens a link in a new browser.
func (p Page) Open(t testing.TB, fragment string) *Tab {
	t.Helper()
	return p.open(t, headless.NewStorage(), 1, fragment)
}

// NewTab opens a link in another tab of the same browser.
func (tab *Tab) NewTab(fragment string) *Tab {
	tab.t.Helper()
	return tab.page.open(tab.t, tab.Lasting, tab.number+1, fragment)
}

func (p Page) open(t testing.TB, lasting *headless.Storage, number int, fragment string) *Tab {
	t.Helper()
	tab := &Tab{t: t, page: p, number: number}
	tab.load(lasting, headless.NewStorage(), []string{fragment}, page.Followed)
	return tab
}

func (tab *Tab) load(lasting, ofTab *headless.Storage, history []string, cause page.Cause) {
	tab.t.Helper()
	tab.Host = headless.NewHost(tab.page.Workers)
	tab.Lasting, tab.Tab, tab.History, tab.Number = lasting, ofTab, history, tab.number
	loop, err := page.NewLoop(tab.Host, tab.page.Home, tab.page.Start)
	if err != nil {
		tab.t.Fatal(err)
	}
	tab.loop, tab.dom = loop, newDOM()
	tab.loop.Navigate(tab.Fragment(), cause)
	tab.draw()
}

func (tab *Tab) patch() {
	tab.t.Helper()
	const partsAtOnce = 8
	_, patches, err := tab.loop.Draw(partsAtOnce)
	if err != nil {
		tab.t.Fatal(err)
	}
	for _, patch := range patches {
		if err := tab.dom.apply(patch); err != nil {
			tab.t.Fatal(err)
		}
	}
}

func (tab *Tab) draw() {
	tab.t.Helper()
	tab.patch()
	for tab.loop.Unfinished() {
		tab.patch()
	}
	var whole strings.Builder
	_, root := tab.loop.View()
	fresh := newDOM()
	if err := errors.Join(root.Render(&whole), fresh.apply(ui.Patch{ID: ui.RootID, HTML: whole.String()})); err != nil {
		tab.t.Fatal(err)
	}
	if got, want := tab.dom.html(), fresh.html(); got != want {
		tab.t.Fatalf("at %s the patches give\n%s\nbut the view is\n%s", tab.Fragment(), got, want)
	}
}

// Reload starts the page again.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.load(tab.Lasting, tab.Tab, tab.History, page.Returned)
}

// Go follows a link.
func (tab *Tab) Go(fragment string) {
	tab.t.Helper()
	tab.SetFragment(fragment, fragment != tab.Fragment())
	tab.loop.Navigate(fragment, page.Followed)
	tab.draw()
}

// Back presses the Back button, if there is a step to undo.
func (tab *Tab) Back() {
	tab.t.Helper()
	if len(tab.History) > 1 {
		tab.History = tab.History[:len(tab.History)-1]
		tab.loop.Navigate(tab.Fragment(), page.Returned)
		tab.draw()
	}
}

// HearOtherTabs tells the page that storage has changed.
func (tab *Tab) HearOtherTabs() {
	tab.t.Helper()
	tab.loop.StorageChanged()
	tab.draw()
}

// Step delivers one message between the page and a worker, and reports whether there was one.
func (tab *Tab) Step() bool {
	tab.t.Helper()
	delivered := tab.Host.Step()
	if delivered {
		tab.draw()
	}
	return delivered
}

// Await delivers messages only until an element has that data-testid.
func (tab *Tab) Await(testID string) {
	tab.t.Helper()
	for tab.Hooks(testID, "") == nil {
		if !tab.Step() {
			tab.t.Fatalf("%s never shows in: %s", testID, tab.Text())
		}
	}
}

// Settle delivers messages until there is none.
func (tab *Tab) Settle() {
	tab.t.Helper()
	tab.Host.Settle()
	tab.draw()
}

// Wait lets time pass, but delivers no message.
func (tab *Tab) Wait(duration time.Duration) {
	tab.t.Helper()
	tab.Host.Wait(duration)
	tab.draw()
}

// control returns the first one with that name, or else the first whose name starts so.
func (tab *Tab) control(wanted string) *html.Node {
	tab.t.Helper()
	controls := tab.dom.controls()
	at := slices.IndexFunc(controls, func(control *html.Node) bool { return name(control) == wanted })
	if at < 0 {
		at = slices.IndexFunc(controls, func(control *html.Node) bool { return strings.HasPrefix(name(control), wanted) })
	}
	if at < 0 {
		tab.t.Fatalf("no control is called %q in: %s", wanted, tab.Text())
	}
	return controls[at]
}

func (tab *Tab) action(control *html.Node) action.Binding {
	tab.t.Helper()
	binding, shown := tab.loop.Action(attribute(control, "data-action"))
	if !shown {
		tab.t.Fatalf("nothing handles %q", name(control))
	}
	return binding
}

// Tap taps the buttons and links with those names, one after another.
func (tab *Tab) Tap(names ...string) {
	tab.t.Helper()
	for _, name := range names {
		tab.tap(tab.control(name))
	}
}

func (tab *Tab) tap(control *html.Node) {
	tab.t.Helper()
	if control.DataAtom == atom.A {
		tab.Go(strings.TrimPrefix(attribute(control, "href"), "#"))
		return
	}
	tab.loop.Do(tab.action(control))
	tab.draw()
}

// Fill puts text in a field, or chooses the option of a list that has that value.
func (tab *Tab) Fill(field, text string) {
	tab.t.Helper()
	tab.fill(tab.control(field), text)
}

func (tab *Tab) fill(field *html.Node, text string) {
	tab.t.Helper()
	if field.DataAtom == atom.Select {
		tab.loop.Choose(tab.action(field), text)
	} else {
		tab.loop.Type(tab.action(field), text)
	}
	tab.draw()
}

// Submit presses Enter in a form's field.
func (tab *Tab) Submit(field string) {
	tab.t.Helper()
	for element := range tab.control(field).Ancestors() {
		if element.DataAtom == atom.Form {
			tab.tap(element)
			return
		}
	}
	tab.t.Fatalf("%q is in no form", field)
}

// Value returns the text of a field.
func (tab *Tab) Value(field string) string {
	tab.t.Helper()
	return attribute(tab.control(field), "value")
}

// Offers reports whether the page has a control whose name starts so.
func (tab *Tab) Offers(start string) bool {
	return slices.ContainsFunc(tab.dom.controls(), func(control *html.Node) bool { return strings.HasPrefix(name(control), start) })
}

// Upload gives files to a file chooser.
func (tab *Tab) Upload(chooser string, files ...platform.File) {
	tab.t.Helper()
	tab.loop.Do(tab.action(tab.control(chooser)), files...)
	tab.draw()
}

// AtRisk reports whether the browser would ask before the page is left.
func (tab *Tab) AtRisk() bool { return tab.loop.AtRisk() }

// HTML returns the page's root element.
func (tab *Tab) HTML() string { return tab.dom.html() }

// Text returns the page's text, with each run of spaces as one.
func (tab *Tab) Text() string { return text(tab.dom.body) }

// Hooks returns an attribute of each element with that data-testid, or their text for "".
func (tab *Tab) Hooks(testID, key string) []string {
	var found []string
	for _, element := range tab.dom.all(func(element *html.Node) bool { return attribute(element, "data-testid") == testID }) {
		if key == "" {
			found = append(found, text(element))
		} else {
			found = append(found, attribute(element, key))
		}
	}
	return found
}

// Shows fails the test unless the page has each text.
func (tab *Tab) Shows(texts ...string) {
	tab.t.Helper()
	for _, text := range texts {
		if !strings.Contains(tab.Text(), text) {
			tab.t.Errorf("%q is not in: %s", text, tab.Text())
		}
	}
}

// Lacks fails the test if the page has the text.
func (tab *Tab) Lacks(text string) {
	tab.t.Helper()
	if strings.Contains(tab.Text(), text) {
		tab.t.Errorf("%q is in: %s", text, tab.Text())
	}
}
