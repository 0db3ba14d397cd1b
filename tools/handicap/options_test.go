package handicap

import (
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestOptionsAsPeopleSaveThem(t *testing.T) {
	want := DefaultOptions()
	want.RelativePower, want.BeamsRequired = 2.5, 10
	const clean = "% PQBOOST\nRelativePower = 2.5\nBeamsRequired = 10\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	must(t, err)
	for _, text := range []string{
		clean, wide, "\ufeff" + clean, clean + "\x1a", want.String(),
		"# caf\xe9\r\n\r\n %pqboost # ours\r\nrelativepower=2.50# more\r\n\tBEAMSREQUIRED\t=\t010",
		"% PQBOOST\rRelativePower = 2.5\rBeamsRequired = 10\r",
	} {
		if got, err := ParseOptions("my.cfg", []byte(text)); err != nil || got != want {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestBadOptions(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "my.cfg: the file lacks the header % PQBOOST",
		"\nShowRanking = 1":                    "my.cfg, line 2: the file must start with the header",
		"% PHOST":                              "line 1: the file must start",
		"%PQBOOST\r\nPower = 2":                `line 2: "Power" is not an option`,
		"%PQBOOST\nShowRanking 2":              `line 2: "ShowRanking 2" is not of the form`,
		"%PQBOOST\nShipFactor=1\nshipfactor=1": "line 3: shipfactor is repeated from line 2",
	} {
		_, err := ParseOptions("my.cfg", []byte(text))
		wantError(t, err, want)
	}
	for name, values := range map[string][]string{
		"EnableSecurity": {"2", "Yes", ""}, "BeamsRequired": {"-1", "1.5", "99999999999999999999"},
		"RelativePower": {"0.99", "NaN", "inf", "1e999", "2,5"}, "VisionFactor": {"-0.1", "1.01", "nan"},
		"ShowRanking": {"4"}, "RankinglistInterval": {"0", "256"},
	} {
		for _, value := range values {
			_, err := ParseOptions("my.cfg", []byte("%PQBOOST\n"+name+"="+value))
			wantError(t, err, "my.cfg, line 2: "+name+` is "`+value+`", but must be`)
		}
	}
}

func TestCallersAreChecked(t *testing.T) {
	game := OpenFolder(invented().save(t), "")
	_, err := game.Report(Options{}, NoPhase)
	wantError(t, err, "RelativePower")
	_, err = game.Apply(DefaultOptions(), 4)
	wantError(t, err, "no phase 4")
}
