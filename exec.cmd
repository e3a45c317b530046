@rem `npm start` begins with exec, so that signals reach the server and not a shell. Windows lacks it.
@%*
