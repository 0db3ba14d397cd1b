package platformtest

import (
	"html"
	"math/rand/v2"
	"regexp"

	"supportdeck/wasm/internal/platform"
)

var (
	links    = regexp.MustCompile(`href="#([^"]*)"`)
	controls = regexp.MustCompile(`<(\w+)[^>]* data-action="([^"]+)"(?: data-arg="([^"]*)")?`)
	forms    = regexp.MustCompile(`<(form)[^>]* data-action="([^"]+)"(?: data-arg="([^"]*)")?`)
)

// RandomAction returns something that a user could do on a page: follow a link,
// tap a button, send a form, or type one of the texts into a field.
func RandomAction(random *rand.Rand, page string, texts ...string) platform.Action {
	pick := func(pattern *regexp.Regexp) []string {
		matches := pattern.FindAllStringSubmatch(page, -1)
		return matches[random.IntN(len(matches))]
	}
	pattern := controls
	if random.IntN(6) == 0 && forms.MatchString(page) {
		pattern = forms
	}
	if random.IntN(6) == 0 || !pattern.MatchString(page) {
		return platform.Action{Name: platform.Navigated, Value: html.UnescapeString(pick(links)[1])}
	}
	control := pick(pattern)
	action := platform.Action{Name: platform.ActionName(control[2]), Arg: html.UnescapeString(control[3])}
	if control[1] == "input" || control[1] == "textarea" {
		action.Value = texts[random.IntN(len(texts))]
	}
	return action
}
