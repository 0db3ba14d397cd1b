package game

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"supportdeck/tools/duel/internal/card"
	"supportdeck/tools/duel/internal/grammar"
)

// realPools reads every pool, or under -short every tenth.
func realPools(t *testing.T) (pools [][]*card.Card) {
	t.Helper()
	paths, err := filepath.Glob("../../../../../shared/duel/data/pools/*.json.gz")
	if err != nil || len(paths) == 0 {
		t.Skip("real data not found: this test needs ../shared/duel beside the repository")
	}
	for i, path := range paths {
		if !testing.Short() || i%10 == 0 {
			pools = append(pools, readPool(t, path))
		}
	}
	return pools
}

// readPool starts with an invented climax, as some pools have none.
func readPool(t *testing.T, path string) []*card.Card {
	t.Helper()
	zipped, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	text, err := gzip.NewReader(bytes.NewReader(zipped))
	if err != nil {
		t.Fatal(err)
	}
	var records []struct {
		Code, Name, Type, Color      string
		Level, Cost, Power, Soul     json.RawMessage
		Attributes, Trigger, Ability []string
	}
	if err := json.NewDecoder(text).Decode(&records); err != nil {
		t.Fatal(err)
	}
	number := func(raw json.RawMessage) int {
		value, _ := strconv.Atoi(strings.Trim(string(raw), `"`))
		return value
	}
	pool := []*card.Card{testCards()[climax]}
	for _, r := range records {
		c := &card.Card{
			Code: r.Code, Name: grammar.Tidy(r.Name), Type: card.Types[strings.ToLower(r.Type)], Colour: card.ColourNames[strings.ToLower(r.Color)],
			Level: number(r.Level), Cost: number(r.Cost), Power: number(r.Power), Soul: number(r.Soul),
		}
		c.Read(card.Text{Traits: r.Attributes, Icons: r.Trigger, Lines: r.Ability})
		pool = append(pool, c)
	}
	return pool
}
