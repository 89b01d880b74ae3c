@echo off
rem Runs inarow from an unpacked archive.
setlocal
set "INAROW_JAVA=java"
if defined JAVA_HOME set "INAROW_JAVA=%JAVA_HOME%\bin\java.exe"
"%INAROW_JAVA%" "@%~dp0..\lib\jvm.options" "-Dinarow.proofs=%~dp0..\proofs" %JAVA_OPTS% -jar "%~dp0..\lib\inarow.jar" %*
if %ERRORLEVEL% neq 9009 exit /b %ERRORLEVEL%
echo inarow needs Java 17 or newer. Install it, or set JAVA_HOME. 1>&2
exit /b 2
