package editor

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"supportdeck/dataset"
)

// A reader turns a form's text into values, and notes all that is wrong with it.
type reader struct {
	set  *dataset.Set
	errs []error
}

func (r *reader) check(err error) {
	if err != nil {
		r.errs = append(r.errs, err)
	}
}

// tidy returns a field as reading it from a file would.
func tidy(typed string) string { return norm.NFC.String(strings.Join(strings.Fields(typed), " ")) }

func lines(typed string) []string {
	texts := strings.Split(typed, "\n")
	for i, text := range texts {
		texts[i] = tidy(text)
	}
	return texts
}

// text returns a field that must be filled in.
func (r *reader) text(typed, label string) string {
	text := tidy(typed)
	if text == "" {
		r.check(fmt.Errorf("the %s is missing", label))
	}
	return text
}

func (r *reader) number(typed, label string, low, high int) int {
	number, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || number < low || number > high {
		r.check(fmt.Errorf("%s must be a whole number from %d to %d, not %q", label, low, high, typed))
	}
	return number
}
