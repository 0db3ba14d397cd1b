package duel

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// lineAt returns the number of the line that holds an offset.
func lineAt(text string, offset int64) int {
	return 1 + strings.Count(text[:min(max(offset, 0), int64(len(text)))], "\n")
}

// jsonText returns the file's text if it is well-formed JSON.
func (f File) jsonText() (string, error) {
	text, err := f.content()
	if err != nil {
		return "", err
	}
	if syntax, bad := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); bad {
		return "", f.fault(lineAt(text, syntax.Offset-1), fmt.Errorf("this is not JSON: %w", syntax))
	}
	return text, nil
}

// plainCause words a decoding error without the names of Go's types.
func plainCause(err error) error {
	mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case !isMismatch:
		return errors.New(strings.TrimPrefix(err.Error(), "json: "))
	case mismatch.Field == "":
		return fmt.Errorf("expected a JSON object, and found this kind of value: %s", mismatch.Value)
	}
	return fmt.Errorf("%q cannot be this kind of value: %s", mismatch.Field, mismatch.Value)
}
