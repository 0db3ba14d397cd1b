//go:build js && wasm

package browser

import (
	"errors"
	"strings"

	"supportdeck/wasm/internal/platform"
	"supportdeck/wasm/internal/ui"
)

// A Program is a page's logic and its view.
type Program struct {
	Do   func(platform.Action)
	View func() ui.Node
	// Unsaved, if set, reports whether leaving the page would lose anything.
	Unsaved func() bool
	// Choose, if set, picks the files worth reading among those that the user gave.
	Choose func(paths []string) []string
}

// Run starts a program on the page, and never returns. After anything that the
// browser calls back for, it draws the view again.
func Run(start func(platform.Host) (Program, error)) {
	p := &page{}
	program, err := start(p)
	if err != nil {
		loader().call("fail", err.Error())
		return
	}
	p.program = program
	p.navigated(value{})
	// The loader has kept the taps made while the binary was on its way.
	for _, event := range loader().call("handOver").elements() {
		p.handle(event)
	}
	for _, event := range loader().get("events").elements() {
		p.listen(global.get("document"), event.text(), p.handle)
	}
	p.listen(global, "hashchange", p.navigated)
	// A page that the Back button wakes up has missed the storage events meanwhile.
	for _, event := range []string{"storage", "pageshow"} {
		p.listen(global, event, func(value) { p.program.Do(platform.Action{Name: platform.StorageChanged}) })
	}
	p.listen(global, "beforeunload", func(event value) {
		if p.program.Unsaved != nil && p.program.Unsaved() {
			event.call("preventDefault")
		}
	})
	p.draw()
	select {}
}

type page struct {
	program Program
	painter ui.Painter
	screen  string
	// drawing is set during a morph, which can fire events by moving the focus.
	drawing bool
}

func (p *page) navigated(value) {
	_, fragment := splitURL()
	// Another screen starts at its top, as another page would.
	screen, _, _ := strings.Cut(fragment, "?")
	if p.screen != "" && p.screen != screen {
		p.ScrollTo(ui.RootID)
	}
	p.screen = screen
	p.program.Do(platform.Action{Name: platform.Navigated, Value: fragment})
}

func (p *page) draw() {
	p.drawing = true
	defer func() { p.drawing = false }()
	patches, err := p.painter.Paint(p.program.View())
	for _, patch := range patches {
		err = errors.Join(err, loader().call("morph", patch.ID, patch.HTML).err)
	}
	if err != nil {
		loader().call("fail", err.Error())
	}
}

func (p *page) report(err error) {
	if err != nil {
		p.program.Do(platform.Action{Name: platform.Broke, Value: err.Error()})
	}
}

// callback returns a JavaScript function that calls back and then draws.
func (p *page) callback(call func(arg value)) (function value, release func()) {
	return callback(
		func(arg value) {
			if !p.drawing {
				call(arg)
				p.draw()
			}
		},
		// The state or the view may be what is broken, so the loader shows this.
		func(err error) { loader().call("fail", err.Error()) })
}

func (p *page) listen(target value, event string, handle func(event value)) (stop func()) {
	listener, release := p.callback(handle)
	p.report(target.call("addEventListener", event, listener).err)
	return func() {
		target.call("removeEventListener", event, listener)
		release()
	}
}

// await calls back with what a promise gives, or with its failure as the error.
func (p *page) await(promise value, settled func(result value)) {
	var release func()
	function, release := p.callback(func(outcomes value) {
		release()
		if outcome := outcomes.get(0); outcome.get("status").text() == "fulfilled" {
			settled(outcome.get("value"))
		} else {
			settled(value{err: errors.New(outcome.get("reason").call("toString").text())})
		}
	})
	if err := global.get("Promise").call("allSettled", list{promise}).call("then", function).err; err != nil {
		release()
		settled(value{err: err})
	}
}
