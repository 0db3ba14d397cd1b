package data_test

import (
	"testing"

	"supportdeck/data"
)

func TestDefaultIsTheRealSetOnlyIfEmbedded(t *testing.T) {
	want, wantCards := data.Starter(), 150
	if source, embedded := data.Real(); embedded {
		want, wantCards = source, 0
	}
	source := data.Default()
	set, err := source.Load()
	if err != nil || source != want || wantCards != 0 && len(set.Cards) != wantCards {
		t.Errorf("got %s and %v, want %s", source.ID, err, want.ID)
	}
	if source.Invented == (source.Credit != "" && source.Licence != "") {
		t.Errorf("%s must be either invented or credited", source.ID)
	}
}
