package handicap_test

import (
	"bytes"
	"fmt"
	"log"

	"supportdeck/tools/handicap"
)

func Example() {
	var before, after bytes.Buffer
	if err := handicap.WriteSample(&before); err != nil {
		log.Fatal(err)
	}
	game, err := handicap.OpenArchive(before.Bytes())
	if err != nil {
		log.Fatal(err)
	}
	options := handicap.DefaultOptions()
	options.RelativePower = 3
	report, err := game.Apply(&after, options, handicap.FirstBuild)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Rates)
	fmt.Println(report.ChangedFiles, *report.Backup)
	// Output:
	// [100 89 100 98 100 75 100 42 100 99 98]
	// [pconfig.old pqboost.tmp pconfig.src pqboost.log] pqboost.bak/1
}
