package card

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestZ(t *testing.T) {
	fs, _ := filepath.Glob("/tmp/duelw/dev/*.json")
	all, un := 0, 0
	var miss, ok strings.Builder
	for _, f := range fs {
		b, _ := os.ReadFile(f)
		var r []struct {
			Type             string
			Ability, Trigger []string
		}
		json.Unmarshal(b, &r)
		for _, c := range r {
			k := Card{Type: Types[strings.ToLower(c.Type)]}
			k.Read(Text{Lines: c.Ability, Icons: c.Trigger})
			all += len(Lines(c.Ability))
			un += len(k.Unmodelled)
			for _, u := range k.Unmodelled {
				fmt.Fprintln(&miss, c.Type[:2], u)
			}
			for _, a := range k.Abilities {
				fmt.Fprintln(&ok, c.Type[:2], a.Text)
			}
		}
	}
	os.WriteFile("/tmp/duelw/miss", []byte(miss.String()), 0o644)
	os.WriteFile("/tmp/duelw/ok", []byte(ok.String()), 0o644)
	t.Log(all, un, 1-float64(un)/float64(all))
}
