package handicap

import (
	"strings"
	"testing"
)

func TestBooleansMayBeAbbreviated(t *testing.T) {
	for want, values := range map[bool]string{true: "y Ye YES t tru Allies e yes,", false: "N no f Fal FALSE"} {
		for value := range strings.FieldsSeq(values) {
			if got, err := (statement{value: value}).boolean(); err != nil || got != want {
				t.Errorf("%q reads as %t, %v", value, got, err)
			}
		}
	}
	for _, value := range []string{"", "None", "Yesterday", "es", "0", "Yes, No"} {
		_, err := statement{value: value}.boolean()
		wantError(t, err, "must be Yes, No")
	}
}

func TestAQueueThatIgnoresTheRatesIsWarnedOf(t *testing.T) {
	for _, test := range []struct{ config, shipList, want string }{
		{"", "", ""},
		{"BuildQueue = pal", "BuildQueue = FIFO", ""},
		{"BuildQueue = PALs\nSBQBuildPALBoost = 0", "", ""},
		{"SBQBuildPALBoost = 0\nSBQNewBuildPALBoost = 0,0,5", "", ""},
		{"% other\nBuildQueue = FIFO", "", ""},
		{"buildqueue = f # oldest first", "", "pconfig.src, line 2: the FIFO build queue"},
		{"", "BuildQueue = PBPs", "shiplist.txt, line 2: the PBP build queue"},
		{"BuildQueue = P", "", "pconfig.src, line 2: BuildQueue is not"},
		{"SBQBuildPALBoost = 0", "SBQNewBuildPALBoost = 0, 0", "pconfig.src, line 2: SBQBuildPALBoost and"},
	} {
		game := invented().withText(configFile, "PALPlayerRate = 100\n"+test.config).withText(shipListFile, "% PHOST\n"+test.shipList)
		got := strings.Join(game.report(t, "").Warnings, "\n")
		if !strings.HasPrefix(got, test.want) || (got == "") != (test.want == "") {
			t.Errorf("%+v gives the warnings %q", test, got)
		}
	}
}
