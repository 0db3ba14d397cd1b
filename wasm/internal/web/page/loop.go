package page

import (
	"strings"

	"supportdeck/wasm/internal/web/action"
	"supportdeck/wasm/internal/web/platform"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/ui"
)

// A Starter returns a program before its first Open.
type Starter func(*Site) (Program, error)

// A Loop is a page as the browser sees it. The browser tells it of each event, and then calls Draw.
type Loop struct {
	Taps TapFilter

	site    *Site
	home    route.Route
	painter ui.Painter
}

// NewLoop starts a program. Home is what a URL without a fragment shows.
func NewLoop(host platform.Host, home route.Route, start Starter) (*Loop, error) {
	site := &Site{Host: host, Folds: ui.NewFolds(), notices: notices{closed: map[string]bool{}}}
	program, err := start(site)
	site.program = program
	return &Loop{site: site, home: home}, err
}

// Navigate opens a URL's fragment. The cause is Followed or Returned.
func (l *Loop) Navigate(fragment string, cause Cause) {
	to := route.Route(fragment)
	if to.Path() == "" {
		_, settings, _ := strings.Cut(fragment, "?")
		to = l.home + route.Route(strings.TrimSuffix("?"+settings, "?"))
	}
	l.EndTyping()
	l.site.notices.clearPassing()
	l.site.open(to, cause)
}

// Route returns the link that is open.
func (l *Loop) Route() route.Route { return l.site.route }

// Action returns the action with that key, if the page shows it.
func (l *Loop) Action(key string) (binding action.Binding, shown bool) { return l.painter.Action(key) }

// Do does the action of a button, a form or a file chooser.
func (l *Loop) Do(binding action.Binding, files ...platform.File) {
	l.EndTyping()
	l.do(binding, action.Event{Files: files})
}

// Type does the action of a field whose text is being typed.
func (l *Loop) Type(binding action.Binding, text string) {
	if l.site.entry.field != binding.Key {
		l.site.entry = entry{field: binding.Key}
	}
	l.site.entry.keystrokes++
	l.do(binding, action.Event{Text: text})
}

// EndTyping says that the user has left a field.
func (l *Loop) EndTyping() { l.site.entry = entry{} }

// Choose does the action of a drop-down list.
func (l *Loop) Choose(binding action.Binding, value string) {
	l.EndTyping()
	l.do(binding, action.Event{Text: value})
}

func (l *Loop) do(binding action.Binding, event action.Event) {
	l.site.notices.clearPassing()
	binding.Do(event)
}

// Scroll does the action of a list that has moved.
func (*Loop) Scroll(binding action.Binding, offset int) { binding.Do(action.Event{Offset: offset}) }

// StorageChanged takes in what another tab may have saved.
func (l *Loop) StorageChanged() { l.site.Refresh() }

// OfflineReady shows that the page is cached.
func (l *Loop) OfflineReady() { l.site.offlineReady = true }

// UpdateReady offers a newer version of the site.
func (l *Loop) UpdateReady() { l.site.notices.updateReady = true }

// Fail shows an error of the browser's.
func (l *Loop) Fail(err error) { l.site.Fail(err) }

// AtRisk reports whether leaving the page would lose work.
func (l *Loop) AtRisk() bool { return l.site.atRisk() }

// Waiting reports whether the program is a [Waiter] that waits.
func (l *Loop) Waiting() bool {
	waiter, waits := l.site.program.(Waiter)
	return waits && waiter.Waiting()
}

// View returns the page's title and its root element.
func (l *Loop) View() (title string, root ui.Node) {
	view := l.site.program.View()
	return view.Title + " · " + SiteName, l.site.shell(view)
}

// Draw returns the page's title, and what must change in the DOM since the last call.
// It takes on at most so many new [ui.Gradual] parts.
func (l *Loop) Draw(parts int) (title string, patches []ui.Patch, err error) {
	title, root := l.View()
	patches, err = l.painter.Paint(root, parts)
	return title, patches, err
}

// Unfinished reports whether parts of the view have been put off.
func (l *Loop) Unfinished() bool { return l.painter.Unfinished() }
