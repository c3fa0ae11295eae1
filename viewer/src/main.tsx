document.title = "Ergon";
