build: javac -encoding UTF-8 -d classes *.java
run: java -cp classes Bot
