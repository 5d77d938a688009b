"""The methods that rank candidates for a gazetteer, a module each, with the inputs that they share."""
