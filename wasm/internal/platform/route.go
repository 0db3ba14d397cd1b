package platform

import (
	"fmt"
	"net/url"
	"strings"
)

// A Route is a URL fragment being put together. Its settings keep their order.
type Route struct {
	Path     string
	settings string
}

// readable undoes the escapes that a fragment does not need.
var readable = strings.NewReplacer("%3A", ":", "%2C", ",", "%40", "@", "%2A", "*", "+", "%20")

// With adds a setting, unless its value is "".
func (r Route) With(key, value string) Route {
	if value != "" {
		r.settings += "&" + key + "=" + readable.Replace(url.QueryEscape(value))
	}
	return r
}

// Fragment returns the route without its "#".
func (r Route) Fragment() string { return r.Path + strings.Replace(r.settings, "&", "?", 1) }

// Href returns the route for an anchor.
func (r Route) Href() string { return "#" + r.Fragment() }

// ParseFragment splits a fragment. With an error, it still returns the settings that it could read.
func ParseFragment(fragment string) (path string, values url.Values, err error) {
	path, settings, _ := strings.Cut(fragment, "?")
	values, err = url.ParseQuery(settings)
	if err != nil {
		err = fmt.Errorf("this link is damaged: %w", err)
	}
	return strings.TrimSuffix(path, "/"), values, err
}
