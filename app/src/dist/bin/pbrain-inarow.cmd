@echo off
rem Runs inarow as a Gomocup engine.
setlocal
set JAVA_OPTS="@%~dp0..\lib\brain.options" %JAVA_OPTS%
call "%~dp0inarow.cmd" brain %*
