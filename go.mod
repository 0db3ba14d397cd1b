module supportdeck

go 1.26.0

require (
	github.com/agnivade/levenshtein v1.2.2
	github.com/google/go-cmp v0.7.0
	golang.org/x/net v0.64.0
	golang.org/x/text v0.44.0
)

ignore ./site/node_modules
