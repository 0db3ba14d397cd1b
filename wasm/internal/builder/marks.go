package builder

import (
	"slices"
	"strings"

	"supportdeck/wasm/internal/web/page"
	"supportdeck/wasm/internal/web/route"
	"supportdeck/wasm/internal/web/storage"
)

// A link that the page makes for the player ends in a mark, which holds only in the tab that
// it names. The screens see links with their marks. The address bar has them without,
// so an address that is copied is a link like any other, and the tab remembers which it had marked.
const (
	// PersonalMark is the key of a link that follows the player's profile.
	PersonalMark = "mine"
	// TriedMark is that of one with other settings, which the player is trying.
	TriedMark = "try"
)

// anyTab is the mark of a link that has none of the profile's settings. The build draws those, before there is a tab.
const anyTab = "1"

// maxMarked is as many entries as browsers keep for their Back button.
const maxMarked = 50

type marks struct {
	// links are the latest ones that were opened with a mark.
	links []route.Route
	draft *storage.Draft[[]route.Route]
	// address is the one that was opened last.
	address route.Route
}

func newMarks(site *page.Site) marks {
	draft := storage.NewDraft[[]route.Route](site, "marks", 1)
	links, _ := draft.Load()
	return marks{links: links, draft: draft}
}

func unmarked(link route.Route) route.Route {
	at := strings.LastIndexAny(string(link), "?&")
	if key, _, _ := strings.Cut(string(link[at+1:]), "="); at >= 0 && (key == PersonalMark || key == TriedMark) {
		return link[:at]
	}
	return link
}

// take returns a link's address, and remembers its mark, or that it has none.
func (m *marks) take(link route.Route) route.Route {
	m.address = unmarked(link)
	if m.restore(m.address) == link {
		return m.address
	}
	m.links = slices.DeleteFunc(m.links, func(old route.Route) bool { return unmarked(old) == m.address })
	if link != m.address {
		m.links = append(m.links[max(0, len(m.links)+1-maxMarked):], link)
	}
	m.draft.Save(m.links)
	return m.address
}

// restore returns an address with the mark that it last had.
func (m *marks) restore(address route.Route) route.Route {
	for _, link := range m.links {
		if unmarked(link) == address {
			return link
		}
	}
	return address
}

// Route returns the link that is open, with its mark.
func (a *App) Route() route.Route { return a.marks.restore(a.Site.Route()) }

// Go is [page.Site.Go] for a link that may have a mark.
func (a *App) Go(to route.Route) { a.Site.Go(a.marks.take(to)) }

// Correct is [page.Site.Correct] for a link that may have a mark.
func (a *App) Correct(to route.Route) { a.Site.Correct(a.marks.take(to)) }

// arrive takes the mark off a link that has been followed. One without a mark has come
// from elsewhere, unless it is open already.
func (a *App) arrive(visit page.Visit) {
	if visit.Cause == page.Followed && visit.Route != a.marks.address || visit.Route != unmarked(visit.Route) {
		a.Correct(visit.Route)
	}
	a.marks.address = a.Site.Route()
}

// href returns a link for an anchor. That of the open link is its address, so that a tap makes no step of the Back button.
func (a *App) href(link route.Route) route.Route {
	if link == a.Route() {
		return a.Site.Route()
	}
	return link
}
