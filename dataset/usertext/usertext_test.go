package usertext_test

import (
	"io"
	"strings"
	"testing"

	"supportdeck/dataset/usertext"
)

func TestLateFirstAccent(t *testing.T) {
	late := strings.Repeat("a", 2000) + "é"
	for name, test := range map[string]struct {
		read          func(io.Reader) (string, error)
		content, want string
	}{
		"JSON":                {usertext.ReadJSON, late, "aé"},
		"text with a mark":    {usertext.Read, "\ufeff" + late, "aé"},
		"text without a mark": {usertext.Read, late, "aÃ©"}, // the documented limit
	} {
		if got, err := test.read(strings.NewReader(test.content)); err != nil || !strings.HasSuffix(got, test.want) || got[0] != 'a' {
			t.Errorf("%s: got %q, %v", name, got[1995:], err)
		}
	}
}
