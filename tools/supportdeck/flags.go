package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// A choice is a flag that takes one of a few words.
type choice[T ~string] struct {
	value *T
	parse func(string) (T, error)
}

func (c *choice[T]) String() string { return string(*c.value) }
func (c *choice[T]) Type() string   { return "string" }

func (c *choice[T]) Set(text string) (err error) {
	*c.value, err = c.parse(text)
	return err
}

// A decimal is a flag's number. Those of package pflag would read 010 as eight.
type decimal int

func newDecimal(into *int, fallback int) *decimal {
	*into = fallback
	return (*decimal)(into)
}

func (d *decimal) String() string { return strconv.Itoa(int(*d)) }
func (d *decimal) Type() string   { return "int" }

func (d *decimal) Set(text string) error {
	number, err := strconv.Atoi(text)
	if err != nil {
		return errors.New("it must be a whole number")
	}
	*d = decimal(number)
	return nil
}

// refuseEmpty keeps an unset shell variable from passing for a path that was left out.
func refuseEmpty(command *cobra.Command, args []string) (err error) {
	if command.Name() != "cards" && slices.Contains(args, "") {
		err = errors.New("an argument is empty")
	}
	command.Flags().Visit(func(flag *pflag.Flag) {
		if flag.Value.String() == "" {
			err = fmt.Errorf("--%s is empty", flag.Name)
		}
	})
	return err
}
