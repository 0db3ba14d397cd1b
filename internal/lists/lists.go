// Package lists has small helpers for slices, and for putting them into words.
package lists

import (
	"fmt"
	"slices"
	"sort"
	"strings"
)

// SortBy is a stable sort for lists off the hot path. Package slices would add
// a copy of its sort to the site's binary for each type of element.
func SortBy[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}

// Map returns each element, converted.
func Map[From, To any](list []From, convert func(From) To) []To {
	var converted []To
	for _, element := range list {
		converted = append(converted, convert(element))
	}
	return converted
}

// Count returns how often an element is in a list.
func Count[T comparable](list []T, wanted T) int {
	found := 0
	for _, element := range list {
		if element == wanted {
			found++
		}
	}
	return found
}

// Without returns a copy of a list that lacks an element.
func Without[T comparable](list []T, unwanted T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(element T) bool { return element == unwanted })
}

// WithoutLast is [Without], but takes only the last one out.
func WithoutLast[T comparable](list []T, unwanted T) []T {
	for i, element := range slices.Backward(list) {
		if element == unwanted {
			return slices.Concat(list[:i], list[i+1:])
		}
	}
	return list
}

// InWords returns "a, b and c".
func InWords(list []string) string { return Join(list, " and ") }

// Join puts commas between the elements, and that text before the last.
func Join(list []string, last string) string {
	if len(list) < 2 {
		return strings.Join(list, "")
	}
	return strings.Join(list[:len(list)-1], ", ") + last + list[len(list)-1]
}

// Counted returns "1 card" or "2 cards".
func Counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
