// Package route reads and writes the links within a page, which are URL fragments.
package route

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
)

// A Route is a path and its settings, such as "/cards?with=Jedi", without a "#".
type Route string

// New returns a route with its settings in the order of their keys.
func New(path Route, values url.Values) Route {
	for _, key := range slices.Sorted(maps.Keys(values)) {
		path = path.With(key, values[key]...)
	}
	return path
}

// readable undoes the escapes that a fragment does not need.
var readable = strings.NewReplacer("%3A", ":", "%2C", ",", "%3D", "=", "%40", "@", "%2A", "*", "+", "%20")

// Escape returns a value as a route holds it.
func Escape(value string) string { return readable.Replace(url.QueryEscape(value)) }

// With adds a setting for each value that is not "".
func (r Route) With(key string, values ...string) Route {
	for _, value := range values {
		if value == "" {
			continue
		}
		separator := "?"
		if strings.Contains(string(r), "?") {
			separator = "&"
		}
		r += Route(separator + key + "=" + Escape(value))
	}
	return r
}

// Href returns the route for an anchor.
func (r Route) Href() string { return "#" + string(r) }

// Path returns the route without its settings.
func (r Route) Path() Route {
	path, _, _ := strings.Cut(string(r), "?")
	return Route(strings.TrimSuffix(path, "/"))
}

// Values returns the settings. With an error, it still returns those that it could read.
func (r Route) Values() (url.Values, error) {
	_, settings, _ := strings.Cut(string(r), "?")
	values, err := url.ParseQuery(settings)
	if err != nil {
		err = fmt.Errorf("this link is damaged: %w", err)
	}
	return values, err
}

// Get returns a setting's first value, or "".
func (r Route) Get(key string) string {
	values, _ := r.Values()
	return values.Get(key)
}

// Set returns the route with those values for a setting, in place of any before.
func (r Route) Set(key string, to ...string) Route {
	values, _ := r.Values()
	values[key] = to
	return New(r.Path(), values)
}

// Map returns the route with each value changed. What stays the same, or is damaged, stays as it is written.
func (r Route) Map(change func(key, value string) string) Route {
	path, query, hasSettings := strings.Cut(string(r), "?")
	if !hasSettings {
		return r
	}
	settings := strings.Split(query, "&")
	for i, setting := range settings {
		key, escaped, _ := strings.Cut(setting, "=")
		value, err := url.QueryUnescape(escaped)
		if changed := change(key, value); err == nil && changed != value {
			settings[i] = key + "=" + Escape(changed)
		}
	}
	return Route(path + "?" + strings.Join(settings, "&"))
}
