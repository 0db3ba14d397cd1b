// Timer reads a workload's request as JSON, and prints its result as JSON.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"runtime"

	"supportdeck/solver/internal/bench/workload"
)

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	var request workload.Request
	if err := json.NewDecoder(os.Stdin).Decode(&request); err != nil {
		return err
	}
	runtime.GC() // so that no search pays for the reading
	result, err := request.Run(context.Background())
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(result)
}
