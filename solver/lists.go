package solver

import (
	"slices"
	"sort"
)

// sortBy is a stable sort for lists off the hot path. Package slices would add
// a copy of its sort to the site's binary for each type of element.
func sortBy[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}

func mapped[From, To any](list []From, convert func(From) To) []To {
	var converted []To
	for _, element := range list {
		converted = append(converted, convert(element))
	}
	return converted
}

func count[T comparable](list []T, wanted T) int {
	found := 0
	for _, element := range list {
		if element == wanted {
			found++
		}
	}
	return found
}

func without[T comparable](list []T, unwanted T) []T {
	return slices.DeleteFunc(slices.Clone(list), func(element T) bool { return element == unwanted })
}

func withoutLast[T comparable](list []T, unwanted T) []T {
	for i, element := range slices.Backward(list) {
		if element == unwanted {
			return slices.Concat(list[:i], list[i+1:])
		}
	}
	return list
}
