package cell

import (
	"slices"
	"strings"
)

// IsComment reports whether a text starts as a comment does.
func IsComment(text string) bool {
	startsWith := func(sign string) bool { return strings.HasPrefix(text, sign) }
	return slices.ContainsFunc([]string{"#", "//", "/*", "<!--"}, startsWith) && Error(text) == ""
}

// IsCrossedOut reports whether a name is a comment, is struck through, or has an
// empty box or a cross beside it. Matching would overlook all those as punctuation.
func IsCrossedOut(text string) bool {
	holds := func(sign string) bool { return strings.Contains(text, sign) }
	return IsComment(strings.TrimLeft(text, "-*• ")) || slices.ContainsFunc([]string{"~~", "[ ]", "[]", "☐", "❌", "✗", "✘"}, holds)
}

var spreadsheetErrors = []string{"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#ERROR!"}

// A workbook is read as its CSV. These two signs carry what CSV cannot say.
const (
	// NoValue stands for a formula that has no stored value. The cell's place, such as C2, follows it.
	NoValue = "#NOVALUE!"
	// Ditto comes before the text that a merged cell repeats from the row above.
	Ditto = "〃"
)

// Error says why a spreadsheet has no value for a cell. It is "" for an ordinary cell.
func Error(text string) string {
	if place, found := strings.CutPrefix(text, NoValue); found {
		place, _, _ = strings.Cut(place, ",") // A list's line has the row's other cells too.
		return "the formula in " + place + " has no stored value; open the workbook in a spreadsheet and save it"
	}
	if slices.Contains(spreadsheetErrors, text) {
		return "a cell holds the spreadsheet's error " + text
	}
	return ""
}

// WithoutDitto returns the text that a merged cell repeats, or else the cell as it is.
func WithoutDitto(text string) string {
	if text == Ditto {
		return text
	}
	return strings.TrimPrefix(text, Ditto)
}
